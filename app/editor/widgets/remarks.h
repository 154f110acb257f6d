#pragma once

#include "platform/qt.h"

#include <QPlainTextEdit>

namespace warren::editor {

/// A few lines under a preview, for warnings of any length.
inline QPlainTextEdit *remarksBox() {
    auto *box = new QPlainTextEdit;
    box->setObjectName("remarks");
    box->setAccessibleName(Tr::tr("Warnings"));
    box->setPlaceholderText(Tr::tr("No warnings."));
    box->setReadOnly(true);
    box->setTabChangesFocus(true);
    box->setFixedHeight(5 * box->fontMetrics().lineSpacing() + 12);
    return box;
}

} // namespace warren::editor
