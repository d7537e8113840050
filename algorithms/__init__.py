"""The Processing algorithms: a folder for each toolbox group, and the framework that they share."""
