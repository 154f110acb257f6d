#include "editor/modes/floating_mode.h"

#include "editor/state/generating.h"
#include "editor/state/workspace.h"
#include "editor/widgets/bar.h"
#include "model/transform.h"

#include <QKeyEvent>

namespace warren::editor {
namespace {

/// A larger clip floats as an outline, because pasting it for each move would stall the window.
constexpr qint64 mostPreviewedTiles = 1 << 21;

Point middleOf(const Clip &clip) {
    return clip.map.rect().center();
}

} // namespace

FloatingMode::FloatingMode(Workspace &workspace, Clip clip, Point corner, Origin origin)
    : Mode(workspace), m_clip(std::move(clip)), m_corner(corner), m_origin(origin),
      m_source(origin == Origin::Moved ? workspace.document()->selection() : Mask(map().size())),
      m_turning(workspace.tasks()) {}

void FloatingMode::fill(Bar &bar) {
    bar.addText(followsPointer() ? Tr::tr("Click to place") : Tr::tr("Drag to move"));
    const auto addTurn = [&](const char *icon, const QString &tip, Turn which) {
        bar.addTool(icon, tip, this, [this, which] { turn(which); });
    };
    addTurn("flip-horizontal", Tr::tr("Flip Horizontally") + " (X)", Turn::FlipLeftRight);
    addTurn("flip-vertical", Tr::tr("Flip Vertically") + " (Y)", Turn::FlipTopBottom);
    addTurn("rotate-left", Tr::tr("Rotate Left") + " (Shift+Z)", Turn::Anticlockwise);
    addTurn("rotate-right", Tr::tr("Rotate Right") + " (Z)", Turn::Clockwise);
    if (m_origin != Origin::Stamp)
        bar.addButton("place", Tr::tr("Place") + " (Enter)", this, [this] { m_workspace.leaveMode(); });
    bar.addButton("leave", (m_origin == Origin::Stamp ? Tr::tr("Done") : Tr::tr("Cancel")) + " (Esc)", this,
                  [this] { m_workspace.leaveMode(false); });
}

void FloatingMode::turn(Turn turn) {
    m_turnsToCome << turn;
    m_turning.start(
        Tr::tr("Turning"),
        [this, clip = m_clip, turns = m_turnsToCome](const Progress &) mutable -> Task::Finish {
            for (const Turn next : std::as_const(turns))
                clip = turned(clip, next);
            return [this, clip] {
                m_corner += middleOf(m_clip) - middleOf(clip);
                m_clip = clip;
                m_turnsToCome.clear();
                m_grip.reset();
                emit m_workspace.sceneChanged();
            };
        },
        [this](const Error &) { m_turnsToCome.clear(); });
    m_turning.hurry();
}

void FloatingMode::putDown() {
    const QString name = m_origin == Origin::Moved   ? Tr::tr("Move")
                         : m_origin == Origin::Stamp ? Tr::tr("Stamp")
                                                     : Tr::tr("Paste");
    m_turning.drop();
    m_workspace.document()->edit(name, [clip = m_clip, corner = m_corner, source = m_source,
                                        turns = std::exchange(m_turnsToCome, {}),
                                        origin = m_origin](Edit &edit) mutable {
        corner += middleOf(clip);
        for (const Turn next : std::as_const(turns))
            clip = turned(clip, next);
        corner -= middleOf(clip);
        edit.map = pasted(origin == Origin::Moved ? lifted(edit.map, source) : edit.map, clip, corner);
        if (origin != Origin::Stamp)
            edit.selection = placedShape(clip, corner, edit.map.size());
    });
}

void FloatingMode::finish() {
    if (m_origin != Origin::Stamp)
        putDown();
}

bool FloatingMode::takes(const QKeyEvent &event) const {
    const bool isEnter = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
    return isEnter || arrowStep(event.key()) != Point();
}

void FloatingMode::key(const QKeyEvent &event) {
    if (const Point step = arrowStep(event.key()); step != Point())
        m_corner += step * (event.modifiers() & Qt::ControlModifier ? 8 : 1);
    else if (m_origin == Origin::Stamp)
        putDown();
    else
        m_workspace.leaveMode();
    emit m_workspace.sceneChanged();
}

void FloatingMode::press(const Pointer &pointer) {
    if (pointer.button != Qt::LeftButton)
        m_workspace.leaveMode(false);
    else if (m_origin == Origin::Stamp)
        putDown();
    else if (!followsPointer() && m_clip.map.rect().contains(pointer.tile - m_corner))
        m_grip = pointer.tile - m_corner;
    else
        m_workspace.leaveMode();
}

void FloatingMode::move(const Pointer &pointer) {
    if (followsPointer() || m_grip)
        m_corner = pointer.tile - m_grip.value_or(middleOf(m_clip));
}

void FloatingMode::preview(Map &map, Mask &selection) const {
    if (qint64(m_clip.map.width()) * m_clip.map.height() > mostPreviewedTiles) {
        selection = Mask(map.size(), m_clip.map.rect().translated(m_corner));
        return;
    }
    selection = placedShape(m_clip, m_corner, map.size());
    try {
        map = pasted(m_origin == Origin::Moved ? lifted(map, m_source) : map, m_clip, m_corner);
    } catch (const Error &error) {
        // The outline alone shows; putting it down gives the same error as a notice.
        emit m_workspace.said(error.message());
    }
}

void liftSelection(Workspace &workspace, bool copy, const std::function<void(FloatingMode &)> &then) {
    workspace.generating().stopPreview();
    workspace.edit(Tr::tr("Move"), [&workspace, copy, then, document = workspace.document()](Edit &edit) {
        if (edit.selection.isEmpty())
            return;
        edit.then = [&workspace, copy, then, document, clip = clipOf(edit.map, edit.selection)] {
            if (workspace.document() != document)
                return;
            using Origin = FloatingMode::Origin;
            auto *mode = new FloatingMode(workspace, clip, document->selectionBounds().topLeft(),
                                          copy ? Origin::Copied : Origin::Moved);
            workspace.enterMode(mode);
            then(*mode);
        };
    });
}

void carry(Workspace &workspace, const Clip &clip, Point middle, FloatingMode::Origin origin) {
    workspace.generating().stopPreview();
    const bool fillsTheMap = clip.map.size() == workspace.document()->map().size();
    workspace.enterMode(
        new FloatingMode(workspace, clip, fillsTheMap ? Point() : middle - middleOf(clip), origin));
}

void turnTiles(Workspace &workspace, Turn turn, const QString &name) {
    if (auto *floating = dynamic_cast<FloatingMode *>(workspace.mode()))
        floating->turn(turn);
    else if (workspace.settings().paintsArt && !workspace.settings().tiles.isEmpty() &&
             !workspace.document()->hasSelection())
        workspace.changeSettings(
            [turn](ToolSettings &settings) { settings.tiles = settings.tiles.turned(turn); });
    else if (workspace.document()->hasSelection())
        liftSelection(workspace, false, [turn](FloatingMode &mode) { mode.turn(turn); });
    else
        workspace.reshape(name, [turn](Edit &edit) { edit.map = turnedWithArt(edit.map, turn); });
}

} // namespace warren::editor
