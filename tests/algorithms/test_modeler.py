"""The chain inside Processing models: the three that ship, and one that a user builds."""

import pytest
from support import build

MAPS = {
    "Booshehr": ["fr-rf", "fr-lmt", "cf-rf", "cf-lmt", "ebf-rf", "ebf-lmt"],
    "Kabgian": ["ioe-svm-linear", "ioe-svm-sigmoid", "ioe-svm"],
    "Shahroud": ["woe", "rf", "brt", "mars"],
}


@pytest.mark.parametrize("name", MAPS)
def test_a_published_study_runs_through_qgis_process(console, provider, area, tmp_path, name):
    outputs = [each.name() for each in provider.algorithm(name).destinationParameterDefinitions()]
    (key,) = (output for output in outputs if output.lower().replace(" ", "_").endswith("roc_table"))
    layers = {"LAYERS": area.layers, "CATEGORICAL": area.rock, "INVENTORY": area.inventory}
    # QGIS 3.22 wants a destination for every raster.
    rasters = {output: "TEMPORARY_OUTPUT" for output in outputs if ":" in output and output.endswith(("map", "zones"))}
    console.run(name, **layers, **rasters, **{key: tmp_path / "roc.csv"})
    aucs = {row["map"]: row["auc"] for row in build.records(tmp_path / "roc.csv") if row["role"] == "validation"}
    assert list(aucs) == MAPS[name] and min(aucs.values()) > 0.7
    assert provider.algorithm(name).validate() == (True, [])


@pytest.mark.parametrize(("method", "works"), [(1, True), ("quantile", True), ("quantil", False), (9, False)])
def test_a_model_passes_a_choice_by_index_or_by_name(provider, chain, tmp_path, method, works):
    import processing
    from model_builder import Builder
    from qgis.core import QgsProcessingException, QgsProcessingFeedback

    builder, feedback = Builder("Mine"), QgsProcessingFeedback()
    scores = builder.step("generatemap", "Map", (0, 0), MODEL=chain.lr, FACTORS=chain.stack)
    builder.step("classifymap", "Zones", (0, 1), {"TABLE": ("areas", (1, 1))}, MAP=scores["OUTPUT"], METHOD=method)
    builder.model.updateDestinationParameters()
    parameters = {builder.model.destinationParameterDefinitions()[0].name(): str(tmp_path / "areas.csv")}
    if works:
        processing.run(builder.model, parameters, feedback=feedback)
        assert [row["area_percent"] for row in build.records(tmp_path / "areas.csv")] == pytest.approx(
            [20] * 5, abs=0.1
        )
    else:
        with pytest.raises(QgsProcessingException) as caught:
            processing.run(builder.model, parameters, feedback=feedback)
        assert "not a choice of METHOD" in feedback.textLog() + str(caught.value) and not list(tmp_path.iterdir())
