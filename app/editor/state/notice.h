#pragma once

#include <QList>
#include <QString>

#include <functional>

namespace warren::editor {

/// A message above the canvas. It does not stop the user's work.
struct Notice {
    enum class Level { Information, Warning, Failure };

    struct Choice {
        QString label;
        std::function<void()> act;
    };

    Level level;
    QString text;
    /// Choosing one closes the notice.
    QList<Choice> choices = {};
    /// A notice replaces that of the same topic. One with a topic stays until it is closed or withdrawn.
    QString topic = {};
};

} // namespace warren::editor
