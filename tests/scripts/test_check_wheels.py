import zipfile

from scripts.check_wheels import fault

INTEL_MAC, NEW_MAC = "x86_64-apple-darwin", "aarch64-apple-darwin"


def publish(folder, version, *processors):
    """A release of a package, `engine`, with a source archive and a wheel for each kind of Mac named."""
    metadata = f"Metadata-Version: 2.2\nName: engine\nVersion: {version}\n"
    with zipfile.ZipFile(folder / f"engine-{version}.zip", "w") as source:
        source.writestr(f"engine-{version}/PKG-INFO", metadata)
    for processor in processors:
        with zipfile.ZipFile(folder / f"engine-{version}-py3-none-macosx_11_0_{processor}.whl", "w") as wheel:
            wheel.writestr(f"engine-{version}.dist-info/METADATA", metadata)


def test_a_newest_version_with_no_wheel_is_a_fault_until_it_is_ruled_out(tmp_path):
    publish(tmp_path, "1.0", "x86_64", "arm64")
    publish(tmp_path, "2.0", "arm64")
    wanted = tmp_path / "requirements.in"
    offline = ["--no-index", "--no-cache", "--find-links", str(tmp_path)]
    wanted.write_text("engine")
    assert fault(wanted, NEW_MAC, "3.12", *offline) == ""
    assert "engine==2.0" in fault(wanted, INTEL_MAC, "3.12", *offline)
    wanted.write_text("engine\nengine<2; platform_machine == 'x86_64'")
    assert fault(wanted, INTEL_MAC, "3.12", *offline) == ""
