#pragma once

#include "support/consumers.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace warren::test {

/// A Godot project with an export in a folder of its own.
class GodotProject {
public:
    GodotProject() {
        QDir(m_folder.path()).mkpath("levels");
        writeFile(m_folder.filePath("project.godot"), "config_version=5\n");
        writeFile(m_folder.filePath("probe.gd"), readFile(consumerFile("probe4.gd")));
    }

    QString folder() const { return m_folder.filePath("levels"); }
    QString level() const { return folder() + "/level.tscn"; }
    QByteArray picture() const { return readFile(m_folder.filePath("found.png")); }

    void saveInEditor() const {
        QDir(m_folder.path()).mkpath("addons/save");
        writeFile(m_folder.filePath("addons/save/save.gd"), readFile(consumerFile("save4.gd")));
        writeFile(
            m_folder.filePath("addons/save/plugin.cfg"),
            "[plugin]\nname=\"save\"\ndescription=\"\"\nauthor=\"\"\nversion=\"\"\nscript=\"save.gd\"\n");
        const QString settings = m_folder.filePath("project.godot");
        writeFile(settings, "config_version=5\n[editor_plugins]\n"
                            "enabled=PackedStringArray(\"res://addons/save/plugin.cfg\")\n");
        run({"--editor"});
        writeFile(settings, "config_version=5\n");
    }

    /// Runs a game that refers to the level by these attributes and has these further nodes. It starts as a
    /// fresh checkout does, with nothing cached.
    QJsonObject probe(const QByteArray &reference, const QByteArray &nodes = {}) const {
        writeFile(m_folder.filePath("game.tscn"),
                  "[gd_scene format=3]\n[ext_resource type=\"PackedScene\" " + reference +
                      " id=\"1\"]\n[node name=\"Game\" type=\"Node2D\"]\n"
                      "[node name=\"Level\" parent=\".\" instance=ExtResource(\"1\")]\n" +
                      nodes);
        QDir(m_folder.filePath(".godot")).removeRecursively();
        run({"--import"});
        // A script that fails does not end the game.
        run({"--script", "probe.gd", "--quit-after", "1000"});
        return QJsonDocument::fromJson(readFile(m_folder.filePath("found.json"))).object();
    }

private:
    void run(const QStringList &arguments) const {
        runConsumer("godot", QStringList{"--headless", "--path", "."} + arguments, m_folder.path());
    }

    QTemporaryDir m_folder;
};

} // namespace warren::test
