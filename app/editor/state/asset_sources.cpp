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

struct AssetSource {
    int step;
    Text key;
    QString path;
};

QList<AssetSource> chosenSourcesOf(const Recipe &recipe, const Catalog &catalog) {
    QList<AssetSource> sources;
    for (int index = 0; index < recipe.steps.size(); ++index) {
        const Algorithm *algorithm = catalog.tryFind(recipe.steps[index]);
        for (const Parameter &parameter : algorithm ? algorithm->parameters : List<Parameter>()) {
            const QString path = recipe.steps[index].values.value(parameter.key);
            if (parameter.type == Parameter::Type::File &&
                QSettings().value(chosenFilesKey).toStringList().contains(path))
                sources << AssetSource{index, parameter.key, path};
        }
    }
    return sources;
}

void rememberChosen(const QString &path) {
    constexpr int most = 200;
    QStringList chosen = QSettings().value(chosenFilesKey).toStringList();
    chosen.removeAll(path);
    chosen.prepend(path);
    QSettings().setValue(chosenFilesKey, chosen.mid(0, most));
}

} // namespace

AssetSources::AssetSources(Workspace &workspace) : m_workspace(workspace), m_comparing(workspace.tasks()) {
    m_settling.setSingleShot(true);
    m_settling.setInterval(100);
    m_settling.callOnTimeout(this, &AssetSources::compare);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&workspace.plugins(), &Plugins::changed, this, &AssetSources::compare);
    connect(&workspace.draft(), &RecipeDraft::changed, this, [this] {
        if (m_workspace.draft().recipe().steps != m_steps)
            compare();
    });
}

void AssetSources::choose(const Step &step, const Text &key, const QString &path,
                          const std::function<void(const Step &)> &then) {
    if (!path.isEmpty())
        rememberChosen(path);
    m_workspace.run(Tr::tr("Reading the file"), [=](const Progress &) -> Task::Finish {
        return [then, loaded = withAsset(step, key, path)] { then(loaded); };
    });
}

void AssetSources::compare() {
    const Recipe recipe = m_workspace.draft().recipe();
    m_steps = recipe.steps;
    m_comparing.drop();
    if (!m_watcher.files().isEmpty()) {
        m_watcher.removePaths(m_watcher.files());
        emit m_workspace.withdrawn(assetTopic);
    }
    QList<AssetSource> sources = chosenSourcesOf(recipe, m_workspace.plugins().catalog());
    // The recipe is whole without the file.
    sources.removeIf([](const AssetSource &source) { return !QFileInfo(source.path).isFile(); });
    if (sources.isEmpty())
        return;
    for (const AssetSource &source : std::as_const(sources))
        m_watcher.addPath(source.path);
    m_comparing.start({}, [this, recipe, sources](const Progress &) -> Task::Finish {
        Recipe fresh = recipe;
        QStringList changedNames;
        for (const auto &[index, key, path] : sources) {
            fresh.steps[index] = withAsset(fresh.steps.at(index), key, path);
            const Bytes *stored = recipe.steps[index].assets.find(key);
            if (stored && *stored != fresh.steps.at(index).assets.value(key))
                changedNames << QFileInfo(path).fileName();
        }
        return [=, this] { offer(recipe, fresh, changedNames); };
    });
}

void AssetSources::offer(const Recipe &compared, const Recipe &fresh, const QStringList &changedNames) {
    RecipeDraft &draft = m_workspace.draft();
    if (fresh == compared)
        return;
    // The steps that the editor remembers from its last start hold no content, so there is none to lose.
    if (changedNames.isEmpty())
        return draft.showRecipe({fresh.steps, draft.recipe().seed, fresh.extra});
    const auto refresh = [&draft, fresh] {
        draft.setRecipe({fresh.steps, draft.recipe().seed, fresh.extra});
    };
    m_workspace.notify({Notice::Level::Information,
                        Tr::tr("%1 has changed since the recipe stored it.").arg(changedNames.join(", ")),
                        {{Tr::tr("Refresh"), refresh}},
                        assetTopic});
}

} // namespace warren::editor
