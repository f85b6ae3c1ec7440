"""The part of the engine that is compiled. Import it through `houserule.engine`."""
