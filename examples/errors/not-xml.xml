A wood of six trees, one of them alight.
