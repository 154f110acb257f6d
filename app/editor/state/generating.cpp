#include "editor/state/generating.h"

#include "editing/regions.h"
#include "editing/shapes.h"
#include "editor/modes/watch_mode.h"
#include "editor/state/plugins.h"
#include "editor/state/roll_command.h"
#include "editor/state/workspace.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLocale>

namespace warren::editor {
namespace {

const QString noticeTopic = QStringLiteral("roll"), handWorkTopic = QStringLiteral("hand work");

bool endsWithConnect(const Recipe &recipe) {
    return !recipe.steps.isEmpty() && recipe.steps.last().id == u"connect";
}

} // namespace

Generating::Generating(Workspace &workspace)
    : m_workspace(workspace), m_recipe{{{"dungeon"}}, drawSeed()}, m_task(workspace.tasks()),
      m_tracing(workspace.tasks()), m_copying(workspace.tasks()) {
    connect(&workspace, &Workspace::mapChanged, this, [this] {
        m_task.drop();
        m_tracing.drop();
        m_previewing = false;
        showPreview({});
        withdrawNotice();
        keepStitch();
        emit changed();
    });
    const auto follow = [this] {
        keepStitch();
        if (m_previewing)
            startPreview();
        emit changed();
    };
    connect(&workspace, &Workspace::selectionChanged, this, follow);
    connect(&workspace.plugins(), &Plugins::changed, this, [this, follow] {
        // The plugin that failed may have been mended, which a preview shows at once.
        m_previewing |= withdrawBlame() && m_workspace.document() && !m_workspace.mode();
        follow();
    });
    connect(&workspace, &Workspace::currentChanged, this, &Generating::withdrawBlame);
}

bool Generating::generates() const {
    const Algorithm *first =
        m_recipe.steps.isEmpty() ? nullptr : m_workspace.plugins().catalog().tryFind(m_recipe.steps.first());
    return first && first->kind == Algorithm::Kind::Generator;
}

void Generating::keepStitch() {
    const Document *document = m_workspace.document();
    const bool needed = m_stitches && document && generates() &&
                        (document->hasSelection() || !document->map().pins.isEmpty());
    if (needed && !endsWithConnect(m_recipe)) {
        m_recipe.steps << Step{"connect"};
        m_stitchAdded = true;
        emit recipeChanged();
    } else if (!needed && std::exchange(m_stitchAdded, false) && endsWithConnect(m_recipe)) {
        m_recipe.steps.removeLast();
        emit recipeChanged();
    }
}

void Generating::setRecipe(const Recipe &recipe) {
    if (endsWithConnect(m_recipe) && !endsWithConnect(recipe))
        m_stitches = m_stitchAdded = false;
    m_recipe = recipe;
    keepStitch();
    emit recipeChanged();
    startPreview();
}

void Generating::loadSteps(const QList<Step> &steps, std::optional<Seed> seed) {
    m_stitches = true;
    m_stitchAdded = false;
    m_recipe = {steps, seed.value_or(m_recipe.seed)};
    setRecipe(Recipe(m_recipe));
}

void Generating::setSeed(Seed seed) {
    m_recipe.seed = seed;
    emit recipeChanged();
    startPreview();
}

QString Generating::targetRegion() const {
    const Document *document = m_workspace.document();
    if (!document || !document->hasSelection() || !generates())
        return {};
    for (const Region &region : document->map().regions)
        if (region.mask == document->selection())
            return region.name;
    return freeRegionName(document->map(),
                          m_workspace.plugins().catalog().find(m_recipe.steps.first()).label);
}

RollInput Generating::input() const {
    const Document &document = *m_workspace.document();
    return {m_workspace.plugins().host(), document.map(), m_recipe, document.area(), targetRegion()};
}

void Generating::startPreview() {
    m_workspace.leaveMode();
    m_tracing.drop();
    if (!m_workspace.document() || m_recipe.steps.isEmpty())
        return stopPreview();
    m_previewing = true;
    const RollInput input = this->input();
    m_task.start(
        Tr::tr("Generating"),
        [this, input](const Progress &progress) -> Task::Finish {
            const Roll roll = input.roll(progress);
            return [this, roll, lost = lostHandWork(input.map, roll.map)] {
                showPreview(roll, lost);
                emit m_workspace.shownMapChanged();
                report(roll);
                emit changed();
            };
        },
        [this, input](const Error &error) {
            // It stays on after a failure, so that a mended setting or a rebuilt plugin shows at once.
            m_previewing = error.cause() != Error::Cause::Cancelled;
            showPreview({});
            emit m_workspace.shownMapChanged();
            blame(error, input);
            emit changed();
        });
    emit changed();
}

void Generating::stopPreview() {
    if (!std::exchange(m_previewing, false))
        return;
    m_task.drop();
    showPreview({});
    withdrawNotice();
    emit m_workspace.shownMapChanged();
    emit changed();
}

void Generating::showPreview(std::optional<Roll> roll, std::optional<LostWork> lost) {
    m_preview = std::move(roll);
    const bool hadLostWork = std::exchange(m_lostWork, std::move(lost)).has_value();
    if (m_lostWork)
        m_workspace.notify(
            {Notice::Level::Warning,
             Tr::tr("Applying this replaces the hatched hand work. Tiles: %1. Markers: %2.")
                 .arg(QLocale().toString(m_lostWork->count), QLocale().toString(m_lostWork->markers.size())),
             {{Tr::tr("Keep It"), [this] { keepHandWork(); }}, {Tr::tr("Replace It"), [this] { apply(); }}},
             handWorkTopic});
    else if (hadLostWork)
        emit m_workspace.withdrawn(handWorkTopic);
}

void Generating::keepHandWork() {
    if (m_lostWork)
        m_workspace.edit(Tr::tr("Pin"), [this, tiles = m_lostWork->tiles](Edit &edit) {
            edit.map.pins = edit.map.pins | tiles;
            edit.then = [this] { startPreview(); };
        });
}

void Generating::apply() {
    m_workspace.leaveMode();
    if (!m_workspace.document() || m_recipe.steps.isEmpty())
        return;
    const Algorithm *first = m_workspace.plugins().catalog().tryFind(m_recipe.steps.first());
    run(first ? first->label : Tr::tr("Generate"), input());
}

void Generating::applySeed(Seed seed) {
    m_recipe.seed = seed;
    m_task.drop();
    showPreview({});
    emit recipeChanged();
    apply();
}

void Generating::run(const QString &name, const RollInput &input) {
    const bool previewFits = m_preview && !m_task.isRunning() && !m_workspace.document()->isBusy();
    const std::optional<Roll> ready = previewFits ? m_preview : std::nullopt;
    if (!ready)
        stopPreview();
    m_workspace.edit(
        name,
        [this, input = input, ready, document = m_workspace.document()](Edit &edit) mutable {
            input.map = edit.map;
            const Roll roll = ready ? *ready : input.roll(edit.progress);
            if (const auto lost = ready ? std::nullopt : lostHandWork(edit.map, roll.map)) {
                edit.then = [this, roll, lost, document] {
                    if (document != m_workspace.document())
                        return;
                    m_previewing = true;
                    showPreview(roll, lost);
                    emit m_workspace.shownMapChanged();
                    report(roll);
                    emit changed();
                };
                return;
            }
            edit.map = roll.map;
            edit.then = [this, roll, document, region = input.region] {
                if (document != m_workspace.document())
                    return m_workspace.warn(roll.warnings);
                stopPreview();
                if (!region.isEmpty())
                    setCurrentRegion(region);
                report(roll);
            };
        },
        [this, input](const Error &error) { blame(error, input); });
}

void Generating::report(const Roll &roll) {
    m_blamesPlugin = false;
    if (roll.warnings.isEmpty())
        emit m_workspace.withdrawn(noticeTopic);
    else
        m_workspace.notify({Notice::Level::Warning, roll.warnings.join(u'\n'), {}, noticeTopic});
    if (roll.unjoined.isEmpty())
        return;
    Mask places(roll.map.size());
    for (const QPoint place : roll.unjoined)
        places.set(place, true);
    m_workspace.highlight(grown(places), false);
}

void Generating::withdrawNotice() {
    if (!m_blamesPlugin)
        emit m_workspace.withdrawn(noticeTopic);
}

bool Generating::withdrawBlame() {
    const bool blamed = std::exchange(m_blamesPlugin, false);
    if (blamed)
        withdrawNotice();
    return blamed;
}

void Generating::blame(const Error &error, const RollInput &input) {
    if (error.cause() == Error::Cause::Cancelled)
        return;
    Notice notice{Notice::Level::Failure, error.message(), {}, noticeTopic};
    m_blamesPlugin = error.cause() == Error::Cause::Plugin;
    if (m_blamesPlugin)
        notice.choices << Notice::Choice{Tr::tr("Copy the Command That Repeats It"),
                                         [this, input] { copyCommand(input); }};
    m_workspace.notify(notice);
}

void Generating::copyCommand(const RollInput &input) {
    const Document *document = m_workspace.document();
    const bool isOnDisk = document && !document->isModified() && document->map() == input.map;
    m_copying.start(Tr::tr("Writing the command"),
                    [this, input, file = isOnDisk ? document->path() : QString(),
                     more = m_workspace.plugins().commandWords()](const Progress &progress) -> Task::Finish {
                        return [this, command = rollCommand(input, file, more, progress)] {
                            QGuiApplication::clipboard()->setText(command);
                            emit m_workspace.said(Tr::tr("Copied: %1").arg(command));
                        };
                    });
}

void Generating::watch() {
    m_workspace.leaveMode();
    const RollInput input = this->input();
    m_tracing.start(
        Tr::tr("Generating"),
        [this, input](const Progress &progress) -> Task::Finish {
            const Roll roll = input.roll(progress, true);
            // It ends as a preview, so that what was watched can be applied.
            return [this, roll, lost = lostHandWork(input.map, roll.map),
                    show = std::make_shared<Show>(rollingShow(roll))] {
                m_task.drop();
                m_previewing = true;
                showPreview(roll, lost);
                emit m_workspace.shownMapChanged();
                emit changed();
                m_workspace.enterMode(new WatchMode(m_workspace, std::move(*show)));
            };
        },
        [this, input](const Error &error) { blame(error, input); });
}

QString Generating::currentRegion() const {
    const Document *document = m_workspace.document();
    return document && document->map().findRegion(m_region) ? m_region : QString();
}

void Generating::setCurrentRegion(const QString &name) {
    m_region = name;
    emit changed();
    emit m_workspace.sceneChanged();
}

void Generating::editRegion(const QString &name) {
    stopPreview();
    const Region region = regionNamed(m_workspace.document()->map(), name);
    m_recipe = region.recipe;
    m_stitches = endsWithConnect(m_recipe);
    m_stitchAdded = false;
    emit recipeChanged();
    setCurrentRegion(name);
    m_workspace.select(region.mask);
}

void Generating::reroll(const QString &name) {
    m_workspace.leaveMode();
    stopPreview();
    const Map &map = m_workspace.document()->map();
    const Region &region = regionNamed(map, name);
    RollInput input{m_workspace.plugins().host(), map, region.recipe, region.mask, name};
    input.recipe.seed = drawSeed();
    if (targetRegion() == name) {
        m_recipe.seed = input.recipe.seed;
        emit recipeChanged();
    }
    run(Tr::tr("Re-roll %1").arg(name), input);
}

void Generating::rerollAt(std::optional<QPoint> pointer) {
    const Map &map = m_workspace.document()->map();
    const bool isOnMap = pointer && map.tiles.contains(*pointer);
    const Region *region = isOnMap ? regionAt(map, *pointer) : map.findRegion(m_region);
    if (!isOnMap && map.regions.size() == 1)
        region = &map.regions.first();
    if (region && !m_previewing)
        reroll(QString(region->name));
    else if (m_previewing || map.regions.isEmpty() || m_workspace.document()->hasSelection())
        setSeed(drawSeed());
    else
        emit m_workspace.said(Tr::tr("Point at a region to re-roll it."));
}

} // namespace warren::editor
