#include "editor/state/asset_sources.h"

#include "editing/prefab_copies.h"
#include "editor/state/generating.h"
#include "editor/state/plugins.h"
#include "editor/state/recipe_draft.h"
#include "editor/state/room_choice.h"
#include "editor/state/workspace.h"
#include "formats/assets.h"
#include "native/room_json.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSettings>

namespace warren::editor {
namespace {

constexpr auto chosenFilesKey = "assets/sources";
constexpr auto assetTopic = "assets";

constexpr int digestLength = 32;

QString digestOf(const Bytes &content) {
    return QCryptographicHash::hash(QByteArrayView(content.view()), QCryptographicHash::Md5).toHex();
}

/// Each content that a recipe has taken from a file, as its digest and then the path. The latest comes first.
QStringList chosenFiles() {
    return QSettings().value(chosenFilesKey).toStringList();
}

void rememberChosen(const QString &path, const Bytes &content) {
    constexpr int most = 1000;
    QStringList chosen = QStringList(digestOf(content) + path) + chosenFiles();
    chosen.removeDuplicates();
    QSettings().setValue(chosenFilesKey, chosen.mid(0, most));
}

/// A parameter of a step whose file is known.
struct FileUse {
    Text key;
    QString path;
    Parameter::Content content;
};

QList<FileUse> filesOf(const Step &step, const Catalog &catalog) {
    QList<FileUse> files;
    const Algorithm *algorithm = catalog.tryFind(step);
    for (const Parameter &parameter : algorithm ? algorithm->parameters : List<Parameter>())
        if (parameter.type == Parameter::Type::File && !step.values.value(parameter.key).isEmpty())
            files << FileUse{parameter.key, AssetSources::pathOf(step, parameter.key), parameter.content};
    files.removeIf([](const FileUse &file) { return file.path.isEmpty(); });
    return files;
}

/// With `onlyMissing`, content that the recipe has stays.
Recipe withContents(Recipe recipe, const Dictionary<Bytes> &contents, const Catalog &catalog,
                    bool onlyMissing) {
    for (Step &step : recipe.steps) {
        for (const FileUse &file : filesOf(step, catalog)) {
            if (!contents.contains(file.path) || (onlyMissing && step.assets.contains(file.key)))
                continue;
            step.assets[file.key] = contents.value(file.path);
            rememberChosen(file.path, contents.value(file.path));
        }
    }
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
    const List<Parameter> &parameters = m_workspace.plugins().catalog().find(step).parameters;
    const Parameter parameter = *std::ranges::find(parameters, key, &Parameter::key);
    m_workspace.run(Tr::tr("Reading the file"), [=](const Progress &) -> Task::Finish {
        Step loaded = withAsset(step, parameter, path);
        loaded.values[key] = QFileInfo(path).fileName();
        if (!path.isEmpty())
            rememberChosen(path, loaded.assets.value(key));
        return [then, loaded] { then(loaded); };
    });
}

QString AssetSources::pathOf(const Step &step, const Text &key) {
    const QString name = step.values.value(key);
    std::optional<QString> digest;
    for (const QString &entry : chosenFiles()) {
        QString path = entry.mid(digestLength);
        if (QFileInfo(path).fileName() != name)
            continue;
        if (!digest)
            digest = step.assets.contains(key) ? digestOf(step.assets.value(key)) : QString();
        if (entry.startsWith(*digest) && QFileInfo::exists(path))
            return path;
    }
    return {};
}

List<Step> AssetSources::stepsInUse() const {
    List<Step> steps = m_workspace.draft().recipe().steps;
    const Map none(Size(1, 1)), &map = m_workspace.document() ? m_workspace.document()->map() : none;
    const auto add = [&steps](const Recipe &recipe) {
        for (const Step &step : recipe.steps)
            if (!step.assets.isEmpty() && !steps.contains(step))
                steps << step;
    };
    for (const Region &region : map.regions)
        add(region.recipe);
    for (const Room &room : map.rooms)
        if (room.recipe)
            add(*room.recipe);
    return steps;
}

void AssetSources::compare() {
    m_steps = stepsInUse();
    m_reading.drop();
    m_stale.clear();
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty()) {
        m_watcher.removePaths(watched);
        emit m_workspace.withdrawn(assetTopic);
    }
    // A recipe is whole without its file.
    std::map<QString, Parameter::Content> files;
    for (const Step &step : std::as_const(m_steps))
        for (const FileUse &file : filesOf(step, m_workspace.plugins().catalog()))
            files[file.path] = file.content;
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
                contents[path] = readAsset(path, content);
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
    bool arePrefabsChanged = false;
    for (const Step &step : std::as_const(m_steps)) {
        for (const FileUse &file : filesOf(step, catalog)) {
            if (!contents.contains(file.path) || contents.value(file.path) == step.assets.value(file.key))
                continue;
            m_stale << file.path;
            changed << step.values.value(file.key);
            arePrefabsChanged |= file.content == Parameter::Content::Prefabs;
        }
    }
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
    if (hasCopies && arePrefabsChanged)
        notice.choices.prepend({Tr::tr("Update the Copies"), [this, contents] { refresh(contents, true); }});
    m_workspace.notify(notice);
}

void AssetSources::refresh(const Contents &contents, bool updatesCopies) {
    // The prefabs as they were, and as they are.
    QList<std::pair<Bytes, Bytes>> changes;
    for (const Step &step : updatesCopies ? m_steps : List<Step>())
        for (const FileUse &file : filesOf(step, m_workspace.plugins().catalog()))
            if (const std::pair change(step.assets.value(file.key), contents.value(file.path));
                contents.contains(file.path) && file.content == Parameter::Content::Prefabs &&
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
        std::pair<Recipe, Recipe> last;
        const auto fresh = [&](const Recipe &recipe) {
            if (last.first != recipe)
                last = {recipe, withContents(recipe, contents, catalog, false)};
            return last.second;
        };
        for (Region &region : edit.map.regions)
            region.recipe = fresh(region.recipe);
        for (Room &room : edit.map.rooms)
            if (room.recipe)
                room.recipe = fresh(*room.recipe);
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
