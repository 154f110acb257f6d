#include "host/catalog/command_line.h"

#include <QRegularExpression>

namespace warren {

QString shellWord(const QString &word) {
    static const QRegularExpression plain(QRegularExpression::anchoredPattern("[A-Za-z0-9_./:,=+-]+"));
    return plain.match(word).hasMatch() ? word : u'\'' + QString(word).replace(u'\'', "'\\''") + u'\'';
}

QString generateCommand(const Catalog &catalog, const Recipe &recipe, const QStringList &area) {
    QStringList words{"warren", "generate"};
    for (const Step &step : recipe.steps)
        words << stepText(catalog.abridged(step));
    words << area << "--seed" << QString::number(recipe.seed);
    std::ranges::transform(words, words.begin(), shellWord);
    return words.join(u' ');
}

} // namespace warren
