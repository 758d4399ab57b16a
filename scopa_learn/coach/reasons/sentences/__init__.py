"""The words of every reason, by its topic and stance. `reason.template` picks among them."""
