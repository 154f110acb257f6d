#pragma once

#include <QStringList>

// The theme and the language, which the user chooses and Warren remembers.
namespace warren::editor {

struct Preference {
    /// In the settings.
    QString key;
    /// Values with their names. The first is the default.
    QList<std::pair<QString, QString>> choices;

    QString value() const;
};

Preference themePreference();
Preference languagePreference();

void applyChosenTheme();
/// Widgets that exist keep the words that they have.
void applyChosenLanguage();

} // namespace warren::editor
