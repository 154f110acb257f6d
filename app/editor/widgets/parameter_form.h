#pragma once

#include "model/map.h"
#include "platform/qt.h"

#include <QWidget>

class QFormLayout;

namespace warren::editor {

/// A field for each parameter of an algorithm or a format. Each field's object name is its key.
class ParameterForm : public QWidget {
    Q_OBJECT
public:
    explicit ParameterForm(QWidget *parent = nullptr);

    /// Parameters of the type "tile" offer the kinds of `map`. It does nothing if all is as it was, so a
    /// field keeps the focus while its value goes round.
    void setParameters(const List<Parameter> &parameters, const Values &values, const Map &map);
    /// From now on what is typed counts only on Enter, or when the field is left.
    void waitForEnter() { m_waitsForEnter = true; }
    /// Those that were given or have been changed.
    const Values &values() const { return m_values; }

signals:
    void changed(const QString &key, const QString &value);
    /// The value of a path or a reference is to be picked on the map.
    void pickAsked(const QString &key);
    /// The file is a flow, which is to be edited.
    void flowEditAsked();
    /// The value stays until it is set from outside, together with the content. An empty path: no file.
    void fileChosen(const QString &key, const QString &path);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget *fieldFor(const Parameter &parameter, const QString &value, const Map &map);
    QWidget *realField(const Parameter &parameter, double value);
    QWidget *fileField(const Parameter &parameter, const QString &path);
    QWidget *textField(const Parameter &parameter, const QString &value);
    void set(const QString &key, const QString &value);

    QFormLayout *m_layout;
    List<Parameter> m_parameters;
    Values m_values;
    Palette m_palette;
    SkinChoice m_skin;
    bool m_waitsForEnter = false;
};

} // namespace warren::editor
