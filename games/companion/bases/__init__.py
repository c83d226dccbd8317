"""The screens that every mode builds on."""
