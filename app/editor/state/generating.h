#pragma once

#include "editor/state/roll_notices.h"
#include "editor/state/task.h"

namespace warren::editor {

/// Shows the roll of the draft as a preview, and puts rolls into the document.
class Generating : public QObject {
    Q_OBJECT
public:
    explicit Generating(Workspace &workspace);

    struct Preview {
        Roll roll;
        /// The hand work that applying it would replace.
        std::optional<LostWork> lost;
    };

    /// Also while the roll is under way, or has failed.
    bool isPreviewing() const { return m_previewing; }
    const Preview *preview() const { return m_preview ? &*m_preview : nullptr; }

    void startPreview() { roll(false); }
    /// A preview whose making is replayed on the canvas first.
    void watch() { roll(true); }
    void stopPreview();

    /// Each is one undo step. Where hand work would go that no preview has shown, it previews instead.
    void apply();
    void applySeed(Seed seed);
    void applyRoll(const QString &name, const RollInput &input);

signals:
    /// The preview, or what applying it would act on.
    void changed();
    void appliedToRegion(const QString &name);

private:
    void roll(bool isWatched);
    void show(const Preview &preview);
    void keepHandWork();

    Workspace &m_workspace;
    RollNotices m_notices;
    bool m_previewing = false;
    std::optional<Preview> m_preview;
    Task m_task;
};

} // namespace warren::editor
