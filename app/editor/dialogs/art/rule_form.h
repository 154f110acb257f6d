#pragma once

#include "model/map.h"
#include "platform/qt.h"
#include "render/art_images.h"

#include <QWidget>

class QComboBox;
class QListWidget;
class QSpinBox;

namespace warren::editor {

class ParameterForm;
class PatternGrid;
class SheetView;

/// One rule: its pattern, its results, and its other settings.
class RuleForm : public QWidget {
    Q_OBJECT
public:
    /// `images` must outlive it.
    RuleForm(const Map &map, const ArtImages &images);

    void setRule(const ArtRule &rule);
    const ArtRule &rule() const { return m_rule; }

signals:
    void changed();

private:
    QLayout *resultButtons();
    void showResults(int current);
    void resultChosen();
    /// The picked tiles take the place of the chosen result. A random set becomes several.
    void takeTiles();
    void changeResult(const std::function<void(RuleResult &)> &change);

    Map m_map;
    const ArtImages &m_images;
    ArtRule m_rule;
    PatternGrid *m_pattern;
    QComboBox *m_kind, *m_tileset;
    QListWidget *m_results;
    QSpinBox *m_weight;
    SheetView *m_sheet;
    ParameterForm *m_settings;
};

} // namespace warren::editor
