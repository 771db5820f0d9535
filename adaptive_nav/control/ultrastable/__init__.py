"""L. Pitonakova's controller: neurons that re-draw their weights while uncomfortable."""
