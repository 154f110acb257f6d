#include "editor/state/asset_sources.h"

#include "editing/prefab_copies.h"
#include "editor/state/generating.h"
#include "editor/state/plugins.h"
#include "editor/state/recipe_draft.h"
#include "editor/state/room_choice.h"
#include "editor/state/workspace.h"
#include "formats/assets.h"
#include "native/room_json.h"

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
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&workspace.plugins(), &Plugins::changed, this, &AssetSources::compare);
    connect(&workspace.draft(), &RecipeDraft::changed, this, follow);
    connect(&workspace, &Workspace::mapChanged, this, follow);
}

void AssetSources::choose(const Step &step, const Text &key, const QString &path,
                          const std::function<void(const Step &)> &then) {
    if (!path.isEmpty())
        rememberChosen(path);
    const List<Parameter> &parameters = m_workspace.plugins().catalog().find(step).parameters;
    const Parameter parameter = *std::ranges::find(parameters, key, &Parameter::key);
    m_workspace.run(Tr::tr("Reading the file"), [=](const Progress &) -> Task::Finish {
        Step loaded = withAsset(step, parameter, path);
        loaded.values[key] = QFileInfo(path).fileName();
        return [then, loaded] { then(loaded); };
    });
}

QString AssetSources::pathOf(const QString &name) {
    for (const QString &path : chosenFiles())
        if (QFileInfo(path).fileName() == name && QFileInfo::exists(path))
            return path;
    return {};
}

Parameter::Content AssetSources::contentOf(const Text &name) const {
    for (const Step &step : m_steps)
        if (const Algorithm *algorithm = m_workspace.plugins().catalog().tryFind(step))
            for (const Parameter &parameter : algorithm->parameters)
                if (parameter.type == Parameter::Type::File && step.values.value(parameter.key) == name)
                    return parameter.content;
    return Parameter::Content::Any;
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
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty()) {
        m_watcher.removePaths(watched);
        emit m_workspace.withdrawn(assetTopic);
    }
    // A recipe is whole without its file.
    std::map<QString, Parameter::Content> files;
    for (const Step &step : std::as_const(m_steps))
        for (const auto &[key, name] : fileNamesOf(step, m_workspace.plugins().catalog()))
            if (const QString path = pathOf(name); !path.isEmpty())
                files[path] = contentOf(name);
    if (files.empty())
        return;
    for (const auto &[path, content] : files)
        m_watcher.addPath(path);
    m_reading.start({}, [this, files](const Progress &) -> Task::Finish {
        Contents contents;
        QStringList inFolders;
        Message fault;
        for (const auto &[path, content] : files) {
            if (QFileInfo(path).isDir())
                inFolders += prefabFiles(path);
            try {
                contents[QFileInfo(path).fileName()] = readAsset(path, content);
            } catch (const Error &error) {
                fault = error.message();
            }
        }
        return [this, contents, inFolders, fault] {
            for (const QString &file : inFolders)
                m_watcher.addPaths({file, QFileInfo(file).path()});
            if (!fault.isEmpty())
                return m_workspace.notify({Notice::Level::Failure, fault, {}, assetTopic});
            offer(contents);
        };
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
    if (changed.isEmpty())
        return;
    Notice notice{Notice::Level::Information,
                  Tr::tr("%1 has changed since the recipe stored it.").arg(changed.join(", ")),
                  {{Tr::tr("Refresh"), [this, contents] { refresh(contents, false); }}},
                  assetTopic};
    const bool hasCopies =
        m_workspace.document() && std::ranges::any_of(m_workspace.document()->map().rooms,
                                                      [](const Room &room) { return room.copy.has_value(); });
    if (hasCopies && std::ranges::any_of(changed, [this](const QString &name) {
            return contentOf(name) == Parameter::Content::Prefabs;
        }))
        notice.choices.prepend({Tr::tr("Update the Copies"), [this, contents] { refresh(contents, true); }});
    m_workspace.notify(notice);
}

void AssetSources::refresh(const Contents &contents, bool updatesCopies) {
    // The prefabs as they were, and as they are.
    QList<std::pair<Bytes, Bytes>> changes;
    for (const Step &step : updatesCopies ? m_steps : List<Step>())
        for (const auto &[key, name] : fileNamesOf(step, m_workspace.plugins().catalog()))
            if (const std::pair change(step.assets.value(key), contents.value(name));
                contents.contains(name) && contentOf(name) == Parameter::Content::Prefabs &&
                !changes.contains(change))
                changes << change;
    const auto refreshDraft = [this, contents] {
        RecipeDraft &draft = m_workspace.draft();
        if (const Recipe fresh =
                withContents(draft.recipe(), contents, m_workspace.plugins().catalog(), false);
            fresh != draft.recipe())
            draft.setRecipe(fresh);
    };
    m_workspace.edit(Tr::tr("Refresh"), [this, contents, changes, refreshDraft,
                                         catalog = m_workspace.plugins().catalog()](Edit &edit) {
        for (Region &region : edit.map.regions)
            region.recipe = withContents(region.recipe, contents, catalog, false);
        List<Text> unfit;
        for (const auto &[before, after] : changes) {
            const UpdatedCopies copies =
                withCopiesUpdated(edit.map, prefabsOf(readPrefabs(before)), prefabsOf(readPrefabs(after)));
            edit.map = copies.map;
            unfit += copies.unfit;
        }
        // The draft comes second, since a change of the map would end its preview.
        edit.then = [this, refreshDraft, unfit, isQuiet = !changes.isEmpty()] {
            refreshDraft();
            if (isQuiet)
                m_workspace.generating().stopPreview();
            if (!unfit.isEmpty())
                m_workspace.notify(
                    {Notice::Level::Information,
                     Tr::tr(
                         "These rooms were not updated, because their prefab has another outline or lacks one of their doors: %1.")
                         .arg(joined(unfit, ", ")),
                     {{Tr::tr("Re-roll Them"), [this, unfit] { m_workspace.roomChoice().reroll(unfit); }}}});
        };
    });
}

} // namespace warren::editor
