#pragma once

#include "model/export_target.h"
#include "native/json_reader.h"
#include "native/json_writer.h"

namespace warren {

/// Writes the list "exports". Their areas are cut to `bounds`.
void writeExportTargets(JsonWriter &json, const List<ExportTarget> &targets, const Rect &bounds);
/// Takes it. Their areas must lie on a map of this size.
List<ExportTarget> readExportTargets(JsonFields &root, Size size);

} // namespace warren
