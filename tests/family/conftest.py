from switching_on import resume, switch_on  # noqa: F401
