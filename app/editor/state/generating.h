#pragma once

#include "editing/hand_work.h"
#include "editor/state/task.h"
#include "host/roll.h"

namespace warren::editor {

class Workspace;

/// All that a roll depends on, as a value for another thread.
struct RollInput {
    Host host;
    Map map;
    Recipe recipe;
    Mask area;
    /// Empty where it makes no region.
    QString region;

    Roll roll(const Progress &progress, bool trace = false) const {
        return rollRecipe(host, map, recipe, area, {.region = region, .trace = trace, .progress = progress});
    }
};

/// The recipe that is being edited, its preview, and re-rolling.
class Generating : public QObject {
    Q_OBJECT
public:
    explicit Generating(Workspace &workspace);

    const Recipe &recipe() const { return m_recipe; }
    /// Changes the recipe and previews it. Taking `connect` off its end stops that from being added again.
    void setRecipe(const Recipe &recipe);
    /// Like setRecipe, but the steps get `connect` where they need it.
    void loadSteps(const QList<Step> &steps, std::optional<Seed> seed = {});
    void setSeed(Seed seed);

    /// The region that applying would make or replace. Empty for the whole map and for filters alone.
    QString targetRegion() const;
    RollInput input() const;

    bool isPreviewing() const { return m_previewing; }
    const Roll *preview() const { return m_preview ? &*m_preview : nullptr; }
    /// The hand work that applying the preview would replace.
    const std::optional<LostWork> &lostWork() const { return m_lostWork; }

    void startPreview();
    void stopPreview();
    /// One undo step. Where hand work would go that no preview has shown, it previews instead.
    void apply();
    void applySeed(Seed seed);
    /// Replays the recipe's work on the canvas.
    void watch();
    /// Puts the command line for the same tiles on the clipboard.
    void copyCommand(const RollInput &input);

    /// The region that was last made, re-rolled or chosen. Empty if the map no longer has it.
    QString currentRegion() const;
    void setCurrentRegion(const QString &name);
    /// Selects a region and takes its recipe.
    void editRegion(const QString &name);
    void reroll(const QString &name);
    /// Re-rolls the region at the pointer, or without a pointer on the map the current one. Where there is
    /// none to mean, it previews another seed.
    void rerollAt(std::optional<QPoint> pointer);

signals:
    void recipeChanged();
    /// The preview, the target or the current region.
    void changed();

private:
    bool generates() const;
    void keepStitch();
    void showPreview(std::optional<Roll> roll, std::optional<LostWork> lost = {});
    void keepHandWork();
    void run(const QString &name, const RollInput &input);
    void report(const Roll &roll);
    void withdrawNotice();
    /// Returns whether a plugin was blamed.
    bool withdrawBlame();
    void blame(const Error &error, const RollInput &input);

    Workspace &m_workspace;
    Recipe m_recipe;
    /// Whether `connect` comes and goes with the selection, and whether it is there for that reason.
    bool m_stitches = true, m_stitchAdded = false;
    QString m_region;
    bool m_previewing = false;
    std::optional<Roll> m_preview;
    std::optional<LostWork> m_lostWork;
    /// The notice is about a plugin and not about the map, so an edit does not outdate it.
    bool m_blamesPlugin = false;

    Task m_task, m_tracing, m_copying;
};

} // namespace warren::editor
