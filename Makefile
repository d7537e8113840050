# QGIS comes from conda-forge where micromamba, mamba or conda is present. QGIS=system takes the system's packages.
QGIS ?=
WITH_QGIS = QGIS=$(QGIS) scripts/with-qgis
RUN = $(WITH_QGIS) qgis_process run
DEMO = $(CURDIR)/build/demo
TOOLS = .env/tools/bin

.PHONY: demo test package lint generated benchmark

demo:
	$(RUN) susceptibility:demodata -- FOLDER="$(DEMO)/area" >/dev/null
	$(RUN) susceptibility:study -- INVENTORY="$(DEMO)/area/springs.gpkg" DEM="$(DEMO)/area/dem.tif" \
	  CATEGORICAL="$(DEMO)/area/landuse.tif" UNITS="$(DEMO)/area/lithology.gpkg" UNITS_FIELD=lithology \
	  DISTANCE_TO="$(DEMO)/area/faults.gpkg" DISTANCE_TO="$(DEMO)/area/rivers.gpkg" FOLDER="$(DEMO)/study"

test:
	$(WITH_QGIS) python3 -m pytest -q -n auto --dist loadfile tests

package:
	python3 scripts/package.py

lint: $(TOOLS)/ruff package
	$(TOOLS)/ruff check .
	$(TOOLS)/ruff format --check .
	mkdir -p build/import && ln -sfn ../.. build/import/susceptibility_mapper
	cd build/import && ../../$(TOOLS)/mypy --config-file ../../pyproject.toml -p susceptibility_mapper
	PATH="$(CURDIR)/$(TOOLS):$$PATH" $(TOOLS)/python scripts/check_release.py

# The models are saved by the oldest QGIS, since a newer one can open those and not the other way round.
generated:
	QGIS=system scripts/with-qgis python3 scripts/models.py
	$(WITH_QGIS) python3 scripts/reference.py
	$(WITH_QGIS) python3 scripts/translations.py

benchmark:
	$(WITH_QGIS) python3 -m benchmarks.run

$(TOOLS)/ruff: scripts/tools.txt
	python3 -m venv .env/tools
	$(TOOLS)/pip install --quiet --requirement scripts/tools.txt
	touch $@
