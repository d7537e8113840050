"""The science and the raster input and output. Nothing here imports QGIS or Qt."""
