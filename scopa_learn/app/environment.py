"""The environment variables through which the server of a class speaks to its kernels."""

# The server names a file for each kernel, and writes the visitor's session token there when it lends it.
VISITOR_VARIABLE = "SCOPA_LEARN_VISITOR"
ADDRESS_VARIABLE = "SCOPA_LEARN_ADDRESS"  # where pupils find the server, with no final slash
LINK_VARIABLE = "SCOPA_LEARN_LINK"  # how a link to one of its pages begins, if not with that address
GROUPS_VARIABLE = "SCOPA_LEARN_GROUPS"  # a hub user's, as JSON, besides those that the hub reports
