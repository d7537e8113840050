"""Real areas go from their files as published to a validated map, with no other tool."""

from support import build


def validate(run, folder, inventory, layers, categorical, **area):
    stack = run("stackfactors", LAYERS=layers, CATEGORICAL=categorical, **area, OUTPUT=folder / "stack.tif")["OUTPUT"]
    classed = run("classifyfactors", FACTORS=stack, OUTPUT=folder / "classed.tif")["OUTPUT"]
    training, validation = folder / "training.gpkg", folder / "validation.gpkg"
    run("preparesamples", INVENTORY=inventory, FACTORS=stack, TRAINING=training, VALIDATION=validation)
    table, model = folder / "weights.csv", folder / "fr.smodel"
    run("frequencyratio", FACTORS=classed, TRAINING=training, TABLE=table, MODEL=model)
    result = run("generatemap", MODEL=model, FACTORS=stack, OUTPUT=folder / "map.tif")["OUTPUT"]
    auc = run("roc", MAPS=[result], SAMPLES=validation, TABLE=folder / "roc.csv")["AUC"]
    return auc, {row["factor"] for row in build.records(table)}


def test_andorras_springs(run, shared_data, tmp_path):
    def layer(name):
        return f"{shared_data / 'andorra' / 'andorra.gpkg'}|layername={name}"

    dem = shared_data / "andorra" / "N42E001.hgt.zip"
    layers = [
        run("terrainfactors", DEM=dem, DERIVE="elevation,slope,twi", OUTPUT=tmp_path / "terrain.tif")["OUTPUT"],
        run("distance", INPUT=layer("roads"), REFERENCE=dem, NAME="roads", OUTPUT=tmp_path / "roads.tif")["OUTPUT"],
        run("linedensity", INPUT=layer("rivers"), REFERENCE=dem, NAME="rivers", OUTPUT=tmp_path / "r.tif")["OUTPUT"],
    ]
    use = run("categories", INPUT=layer("landuse"), FIELD="landuse", REFERENCE=dem, OUTPUT=tmp_path / "use.tif")
    auc, factors = validate(run, tmp_path, layer("springs"), layers, [use["OUTPUT"]], MASK=layer("boundary"))
    assert factors == {"elevation", "slope", "twi", "roads", "rivers", "landuse"}
    assert auc > 0.7


def test_wood_rivers_wells(run, shared_data, tmp_path):
    files = shared_data / "woodriver"
    dem = files / "land.surface.tif"
    layers = [run("terrainfactors", DEM=dem, OUTPUT=tmp_path / "terrain.tif")["OUTPUT"]] + [
        run("distance", INPUT=files / f"{name}.shp", REFERENCE=dem, OUTPUT=tmp_path / f"{name}.tif")["OUTPUT"]
        for name in ("rivers", "canals", "major.roads")
    ]
    soil = run("categories", INPUT=files / "soils.gpkg", FIELD="GroupSymbol", REFERENCE=dem, OUTPUT=tmp_path / "s.tif")
    auc, factors = validate(run, tmp_path, files / "pod.wells.gpkg", layers, [soil["OUTPUT"]])
    assert len(factors) == 20
    assert auc > 0.7
