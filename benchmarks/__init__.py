"""Speed and accuracy beside other programs. Run each module from the checkout, through `scripts/with-qgis`."""
