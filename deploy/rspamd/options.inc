# The container has no way out, so what would ask DNS or a fuzzy server is not even tried.
filters = "chartable,regexp";
disable_monitoring = true;
