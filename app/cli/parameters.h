#pragma once

#include "model/parameter.h"
#include "platform/qt.h"

#include <QJsonArray>

namespace warren::cli {

QJsonArray parametersJson(const List<Parameter> &parameters);
/// Prints nothing where there are none.
void printParameters(const QString &heading, const List<Parameter> &parameters);

} // namespace warren::cli
