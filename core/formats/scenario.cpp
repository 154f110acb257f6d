#include "formats/scenario.h"

#include "formats/files.h"
#include "formats/io/input.h"
#include "formats/io/lines.h"

namespace warren {
namespace {

ScenarioQuery readQuery(const Line &line, Size mapSize) {
    constexpr size_t withSize = 9;
    constexpr size_t withoutSize = 7;
    const auto fields = words(line.text, withSize + 1);
    if (fields.size() != withSize && fields.size() != withoutSize)
        line.fail(Tr::tr("A query has nine fields: bucket, map, width, height, start x and y, goal x and y, "
                         "and length."));
    const auto number = [&](size_t fromEnd) {
        const auto value = wholeNumber(fields[fields.size() - fromEnd]);
        if (!value || *value != int(*value))
            line.fail(Tr::tr("Field %1 must be a whole number.").arg(fields.size() - fromEnd + 1));
        return int(*value);
    };
    if (fields.size() == withSize && Size(number(7), number(6)) != mapSize)
        line.fail(Tr::tr("The scenario is for a map of size %1x%2, but this one is %3x%4.")
                      .arg(number(7))
                      .arg(number(6))
                      .arg(mapSize.width())
                      .arg(mapSize.height()));
    bool ok = false;
    const ScenarioQuery query{
        {number(5), number(4)}, {number(3), number(2)}, QByteArrayView(fields.back()).toDouble(&ok)};
    if (!ok || !qIsFinite(query.length))
        line.fail(Tr::tr("The length must be a number, with a point before its decimals."));
    for (const Point p : {query.start, query.goal})
        if (!Rect(Point(), mapSize).contains(p))
            line.fail(Tr::tr("%1,%2 is outside the map.").arg(p.x()).arg(p.y()));
    return query;
}

} // namespace

QList<ScenarioQuery> readScenario(const QString &path, Size mapSize) {
    const QByteArray text = withoutByteOrderMark(readFileBytes(path));
    return within(path, [&] {
        QList<ScenarioQuery> queries;
        for (const Line &line : splitLines({text.constData(), size_t(text.size())}))
            if (!line.isBlank() &&
                !(queries.isEmpty() && line.head().startsWith("version", Qt::CaseInsensitive)))
                queries << readQuery(line, mapSize);
        if (queries.isEmpty())
            throw Error(Tr::tr("The scenario holds no query."));
        return queries;
    });
}

} // namespace warren
