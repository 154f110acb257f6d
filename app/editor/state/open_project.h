#pragma once

#include "model/project.h"
#include "platform/qt.h"

#include <QObject>

namespace warren::editor {

class Document;
class Workspace;
struct Edit;

/// The project that is open, if one is. Each of its levels is a document. A change of what they share is made
/// in all of them, and links follow a new name. Only the level in which it was made has a step for it.
class OpenProject : public QObject {
    Q_OBJECT

public:
    explicit OpenProject(Workspace &workspace);

    bool isOpen() const { return !m_path.isEmpty(); }
    const QString &path() const { return m_path; }
    /// With the levels as their documents have them now.
    Project value() const;
    /// Its own file, or that of a level.
    bool isModified() const;

    /// Null for a level with a fault.
    const QList<Document *> &documents() const { return m_documents; }
    /// -1 for one that is no level.
    int levelOf(const Document *document) const { return document ? int(m_documents.indexOf(document)) : -1; }
    Document *documentNamed(const Text &name) const;

    /// `documents` has one for each level, or null.
    void open(const QString &path, const Project &project, const QList<Document *> &documents);
    /// Its documents stay open, as lone maps.
    void close();

    /// A map that has no .warren file gets one in the project's folder, on the next save.
    void add(Document *document);
    /// Gives a map that was open before it became a level what the levels share.
    void share(Document *document);
    void remove(int level);
    void move(int from, int to);
    /// Renames its file too, on the next save. Throws if the name is taken.
    void rename(int level, const QString &name);
    /// A file name for a new level.
    Text freeName(const QString &stem) const;

    /// One step of `own` that also gives the markers of `other` what they have in `otherMap`, such as the two
    /// ends of stairs.
    void editBoth(Document *own, const QString &name, const std::function<void(Edit &)> &change,
                  Document *other, const Map &otherMap);

    /// Of its stamps, recipes or exports.
    void change(const std::function<void(Project &)> &change);

    /// Counts the changes of the project's own file.
    quint64 serial() const { return m_serial; }
    /// The state of that serial is on the disk. Returns the files that renamed levels have left behind.
    QStringList markSaved(quint64 serial);

signals:
    /// Anything of it, the maps of its levels included.
    void changed();

private:
    /// The markers of another level before and after a step.
    struct FarEnd {
        Document *document = nullptr;
        Map before, after;
    };
    /// What a step of one level did to the others when it was last made, undone or redone.
    struct Consequences {
        QHash<const Document *, int> amendments;
        /// What it will do the next time.
        std::optional<FarEnd> farEnd;
    };

    void follow(Document *document);
    void passOn(Document *document, const Map &from, const Map &to, quint64 step);
    /// The levels without their maps, which is enough to tell which one a link names.
    World outline() const;
    void noteChange();

    Workspace &m_workspace;
    QString m_path;
    /// The maps of its levels are those of the documents.
    Project m_project;
    QList<Document *> m_documents;
    std::map<std::pair<const Document *, quint64>, Consequences> m_consequences;
    /// Of the edit that is just being taken into a document.
    std::optional<FarEnd> m_farEnd;
    QStringList m_leftBehind;
    quint64 m_serial = 0, m_savedSerial = 0;
};

} // namespace warren::editor
