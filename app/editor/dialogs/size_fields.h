#pragma once

#include "editor/widgets/controls.h"
#include "model/input_limits.h"
#include "platform/qt.h"

#include <QFormLayout>
#include <QSpinBox>

namespace warren::editor {

/// A map's width and height, as two rows of a form.
struct SizeFields {
    SizeFields(QFormLayout &form, QSize size)
        : width(spinBox("width", 1, limits::mapSide, size.width())),
          height(spinBox("height", 1, limits::mapSide, size.height())) {
        form.addRow(Tr::tr("Width in tiles"), width);
        form.addRow(Tr::tr("Height in tiles"), height);
        width->setFocus();
        width->selectAll();
    }
    QSize size() const { return {width->value(), height->value()}; }

    QSpinBox *width, *height;
};

} // namespace warren::editor
