#pragma once

#include <QCoreApplication>
#include <QString>

namespace warren {

/// The one translation context. Every string that a user sees goes through Tr::tr.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Warren)
};

} // namespace warren
