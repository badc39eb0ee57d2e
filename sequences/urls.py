from django.urls import path

from sequences.views import drawings, terms

app_name = "sequences"
urlpatterns = [
    path("", terms.index, name="index"),
    path("records/", terms.records, name="records"),
    path("<slug:name>/", terms.sequence, name="sequence"),
    path("<slug:name>/b<slug:digits>.txt", terms.b_file, name="b-file"),
    path("<slug:name>/terms.csv", terms.csv_file, name="csv"),
    path("<slug:name>/terms.json", terms.json_file, name="json"),
    path("<slug:name>/plots/<slug:kind>.svg", terms.plot, name="plot"),
    path("<slug:name>/gallery/", drawings.gallery, name="gallery"),
    path("<slug:name>/diagrams/<slug:code>/", drawings.diagram, name="diagram"),
    path(
        "<slug:name>/diagrams/<slug:code>.<slug:extension>",
        drawings.diagram_file,
        name="diagram-file",
    ),
]
