#pragma once

#include "model/map.h"
#include "platform/qt.h"
#include "running/catalog.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace warren::editor {

class ParameterForm;
class Workspace;

/// The step that names an algorithm: by its id alone, unless that would mean another.
Step stepFor(const Catalog &catalog, const Algorithm &algorithm);

/// Edits one step: which algorithm it is, with its sentence of help, and its parameters.
class AlgorithmPicker : public QWidget {
    Q_OBJECT
public:
    AlgorithmPicker(Workspace &workspace, const char *name, const QString &accessibleName);

    /// Offers the algorithms of these kinds.
    void setStep(const Catalog &catalog, const QList<Algorithm::Kind> &kinds, const Step &step,
                 const Map &map);

signals:
    void changed(const warren::Step &step);
    void flowEditAsked();

private:
    QComboBox *m_choice;
    QLabel *m_help;
    ParameterForm *m_form;
    Step m_step;
};

} // namespace warren::editor
