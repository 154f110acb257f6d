#include "editor/state/asset_sources.h"

#include "editor/state/plugins.h"
#include "editor/state/recipe_draft.h"
#include "editor/state/workspace.h"
#include "formats/recipe_file.h"

#include <QFileInfo>
#include <QSettings>

namespace warren::editor {
namespace {

constexpr auto chosenFilesKey = "assets/chosen";
constexpr auto assetTopic = "assets";

/// Of files with one name, only the latest.
QStringList chosenFiles() {
    return QSettings().value(chosenFilesKey).toStringList();
}

void rememberChosen(const QString &path) {
    constexpr int most = 200;
    QStringList chosen = chosenFiles();
    chosen.removeIf(
        [&](const QString &other) { return QFileInfo(other).fileName() == QFileInfo(path).fileName(); });
    chosen.prepend(path);
    QSettings().setValue(chosenFilesKey, chosen.mid(0, most));
}

/// By their keys.
Values fileNamesOf(const Step &step, const Catalog &catalog) {
    Values names;
    const Algorithm *algorithm = catalog.tryFind(step);
    for (const Parameter &parameter : algorithm ? algorithm->parameters : List<Parameter>())
        if (parameter.type == Parameter::Type::File && !step.values.value(parameter.key).isEmpty())
            names[parameter.key] = step.values.value(parameter.key);
    return names;
}

/// With `onlyMissing`, content that the recipe has stays.
Recipe withContents(Recipe recipe, const Dictionary<Bytes> &contents, const Catalog &catalog,
                    bool onlyMissing) {
    for (Step &step : recipe.steps)
        for (const auto &[key, name] : fileNamesOf(step, catalog))
            if (contents.contains(name) && !(onlyMissing && step.assets.contains(key)))
                step.assets[key] = contents.value(name);
    return recipe;
}

} // namespace

AssetSources::AssetSources(Workspace &workspace) : m_workspace(workspace), m_reading(workspace.tasks()) {
    m_settling.setSingleShot(true);
    m_settling.setInterval(100);
    m_settling.callOnTimeout(this, &AssetSources::compare);
    const auto follow = [this] {
        if (stepsInUse() != m_steps)
            compare();
    };
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&workspace.plugins(), &Plugins::changed, this, &AssetSources::compare);
    connect(&workspace.draft(), &RecipeDraft::changed, this, follow);
    connect(&workspace, &Workspace::mapChanged, this, follow);
}

void AssetSources::choose(const Step &step, const Text &key, const QString &path,
                          const std::function<void(const Step &)> &then) {
    if (!path.isEmpty())
        rememberChosen(path);
    m_workspace.run(Tr::tr("Reading the file"), [=](const Progress &) -> Task::Finish {
        Step loaded = withAsset(step, key, path);
        loaded.values[key] = QFileInfo(path).fileName();
        return [then, loaded] { then(loaded); };
    });
}

List<Step> AssetSources::stepsInUse() const {
    List<Step> steps = m_workspace.draft().recipe().steps;
    const List<Region> regions =
        m_workspace.document() ? m_workspace.document()->map().regions : List<Region>();
    for (const Region &region : regions)
        for (const Step &step : region.recipe.steps)
            if (!step.assets.isEmpty())
                steps << step;
    return steps;
}

void AssetSources::compare() {
    m_steps = stepsInUse();
    m_reading.drop();
    if (!m_watcher.files().isEmpty()) {
        m_watcher.removePaths(m_watcher.files());
        emit m_workspace.withdrawn(assetTopic);
    }
    QStringList names;
    for (const Step &step : std::as_const(m_steps))
        for (const auto &[key, name] : fileNamesOf(step, m_workspace.plugins().catalog()))
            names << name;
    QStringList paths = names.isEmpty() ? QStringList() : chosenFiles();
    // A recipe is whole without its file.
    paths.removeIf([&](const QString &path) {
        return !names.contains(QFileInfo(path).fileName()) || !QFileInfo(path).isFile();
    });
    if (paths.isEmpty())
        return;
    m_watcher.addPaths(paths);
    m_reading.start({}, [this, paths](const Progress &) -> Task::Finish {
        Contents contents;
        for (const QString &path : paths)
            contents[QFileInfo(path).fileName()] = readAsset(path);
        return [this, contents] { offer(contents); };
    });
}

void AssetSources::offer(const Contents &contents) {
    const Catalog &catalog = m_workspace.plugins().catalog();
    RecipeDraft &draft = m_workspace.draft();
    // The steps that the editor remembers from its last start hold no content, so there is none to lose.
    if (const Recipe filled = withContents(draft.recipe(), contents, catalog, true); filled != draft.recipe())
        return draft.showRecipe(filled);
    QStringList changed;
    for (const Step &step : std::as_const(m_steps))
        for (const auto &[key, name] : fileNamesOf(step, catalog))
            if (contents.contains(name) && contents.value(name) != step.assets.value(key))
                changed << name;
    changed.removeDuplicates();
    if (!changed.isEmpty())
        m_workspace.notify({Notice::Level::Information,
                            Tr::tr("%1 has changed since the recipe stored it.").arg(changed.join(", ")),
                            {{Tr::tr("Refresh"), [this, contents] { refresh(contents); }}},
                            assetTopic});
}

void AssetSources::refresh(const Contents &contents) {
    const auto refreshDraft = [this, contents] {
        RecipeDraft &draft = m_workspace.draft();
        if (const Recipe fresh =
                withContents(draft.recipe(), contents, m_workspace.plugins().catalog(), false);
            fresh != draft.recipe())
            draft.setRecipe(fresh);
    };
    // The draft comes second, since a change of the map would end its preview.
    m_workspace.edit(Tr::tr("Refresh"),
                     [contents, refreshDraft, catalog = m_workspace.plugins().catalog()](Edit &edit) {
                         for (Region &region : edit.map.regions)
                             region.recipe = withContents(region.recipe, contents, catalog, false);
                         edit.then = refreshDraft;
                     });
}

} // namespace warren::editor
