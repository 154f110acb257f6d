#pragma once

#include "model/parameter.h"

#include <QJsonArray>

namespace warren::cli {

QJsonArray parametersJson(const QList<Parameter> &parameters);
/// Prints nothing where there are none.
void printParameters(const QString &heading, const QList<Parameter> &parameters);

} // namespace warren::cli
