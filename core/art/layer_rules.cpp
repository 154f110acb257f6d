#include "art/layer_rules.h"

#include <bit>

namespace warren {
namespace {

int distanceOf(Point offset) {
    return std::max(std::abs(offset.x()), std::abs(offset.y()));
}

Point mirroredOffset(Point offset, bool x, bool y) {
    return {x ? -offset.x() : offset.x(), y ? -offset.y() : offset.y()};
}

/// Stored maps rely on it never changing.
std::uint32_t hashOf(Point p, int seed, int rule, std::uint32_t purpose) {
    std::uint64_t x = std::uint32_t(p.x()) | std::uint64_t(std::uint32_t(p.y())) << 32;
    x +=
        0x9e3779b97f4a7c15U * (std::uint64_t(std::uint32_t(seed)) << 20 ^ std::uint32_t(rule) << 1 ^ purpose);
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9U;
    x = (x ^ x >> 27) * 0x94d049bb133111ebU;
    return std::uint32_t(x >> 32);
}

Point nearestOn(const TileGrid &grid, Point p) {
    return {std::clamp(p.x(), 0, grid.width() - 1), std::clamp(p.y(), 0, grid.height() - 1)};
}

/// Row by row, with the map's edge repeated beyond it.
std::vector<Tile> tilesAround(const TileGrid &layout, const Rect &window) {
    std::vector<Tile> tiles(size_t(window.width()) * size_t(window.height()));
    const Rect inside = window & layout.rect();
    for (int y = window.top(); y <= window.bottom(); ++y) {
        Tile *row = &tiles[size_t(y - window.top()) * size_t(window.width())];
        Tile *first = row + (inside.left() - window.left()), *end = first + inside.width();
        layout.read({inside.left(), std::clamp(y, inside.top(), inside.bottom()), inside.width(), 1}, first,
                    0);
        std::fill(row, first, *first);
        std::fill(end, row + window.width(), end[-1]);
    }
    return tiles;
}

bool isEarlier(Point a, Point b) {
    return std::pair(a.y(), a.x()) < std::pair(b.y(), b.x());
}

} // namespace

TileTable<Tile> standIns(const Palette &palette, const List<Text> &known) {
    std::vector<Tile> candidates;
    for (const Text &id : known)
        if (const auto kind = palette.find(id))
            candidates.push_back(*kind);
    TileTable<Tile> table{};
    for (int index = 0; index < palette.size(); ++index) {
        const Kind &kind = palette[Tile(index)];
        const auto likeness = [&](Tile other) {
            const bool looksOpen = kind.walkable && !kind.secret;
            const Tile plain = looksOpen ? tile::Floor : tile::Wall;
            return std::tuple(other == index, palette[other].walkable == looksOpen,
                              kind.locked && palette[other].locked, kind.isDoor() && other == tile::Door,
                              other == plain, other != tile::Nothing);
        };
        table[index] = candidates.empty() ? Tile(index) : std::ranges::max(candidates, {}, likeness);
    }
    return table;
}

LayerRules::LayerRules(const ArtLayer &layer, const Palette &palette, Point origin)
    : m_rules(layer.rules), m_standIns(standIns(palette, layer.kinds)), m_origin(origin), m_seed(layer.seed) {
    for (int index = 0; index < layer.rules.size(); ++index) {
        const ArtRule &rule = layer.rules[index];
        for (int mirror = 0; mirror < 4 && rule.isEnabled; ++mirror)
            if ((rule.mirrorsX || mirror % 2 == 0) && (rule.mirrorsY || mirror < 2))
                addForm(palette, index, mirror % 2 == 1, mirror >= 2);
    }
    buildTables(palette.size());
}

void LayerRules::addForm(const Palette &palette, int index, bool isMirroredX, bool isMirroredY) {
    const ArtRule &rule = m_rules.at(index);
    Form form{.rule = index,
              .isMirroredX = isMirroredX,
              .isMirroredY = isMirroredY,
              .beyond = palette.find(rule.beyond).value_or(tile::Nothing),
              .isSure = rule.chance >= 1 && rule.period == Size(1, 1)};
    for (const RuleCondition &condition : rule.conditions) {
        Test &test = form.tests.emplace_back(
            Test{mirroredOffset(condition.at, isMirroredX, isMirroredY), {}, condition.isOutside});
        m_hasEdgeRules |= test.isOutside;
        for (int kind = 0; kind < palette.size() && !test.isOutside; ++kind)
            test.accepts[kind] =
                condition.kinds.contains(palette[m_standIns[kind]].id) != condition.isNegated;
        m_reach = std::max(m_reach, distanceOf(test.at));
    }
    for (const RuleResult &result : rule.results) {
        form.totalWeight += result.weight;
        for (const RulePiece &piece : result.pieces)
            m_spread = std::max(m_spread, distanceOf(piece.at));
    }
    m_hasEdgeRules |= rule.edge != ArtRule::Edge::Repeats;
    m_forms.push_back(std::move(form));
}

void LayerRules::buildTables(int kinds) {
    m_offsets = {Point()};
    for (const Form &form : m_forms)
        for (const Test &test : form.tests)
            if (std::ranges::count(m_offsets, test.at) == 0)
                m_offsets.push_back(test.at);
    m_words = (m_forms.size() + 63) / 64;
    m_kinds = size_t(kinds);
    m_tables.assign(m_offsets.size() * m_kinds * m_words, 0);
    for (size_t index = 0; index < m_forms.size(); ++index) {
        const Word bit = Word(1) << index % 64;
        for (size_t entry = 0; entry < m_offsets.size() * m_kinds; ++entry)
            m_tables[entry * m_words + index / 64] |= bit;
        for (const Test &test : m_forms[index].tests) {
            const auto offset = size_t(std::ranges::find(m_offsets, test.at) - m_offsets.begin());
            for (size_t kind = 0; kind < m_kinds; ++kind)
                if (!test.accepts[kind])
                    m_tables[(offset * m_kinds + kind) * m_words + index / 64] &= ~bit;
        }
    }
}

bool LayerRules::matchesAtEdge(const Form &form, const TileGrid &layout, Point cell) const {
    const ArtRule::Edge edge = m_rules[form.rule].edge;
    return std::ranges::all_of(form.tests, [&](const Test &test) {
        if (test.isOutside)
            return !layout.contains(cell + test.at);
        if (layout.contains(cell + test.at) || edge == ArtRule::Edge::Repeats)
            return test.accepts[layout.at(nearestOn(layout, cell + test.at))];
        return edge == ArtRule::Edge::IsKind && test.accepts[form.beyond];
    });
}

bool LayerRules::isTried(const Form &form, Point cell) const {
    if (form.isSure)
        return true;
    const ArtRule &rule = m_rules[form.rule];
    const Point p = cell + m_origin - rule.phase;
    const int width = rule.period.width(), height = rule.period.height();
    const int lateX =
        rule.stagger == ArtRule::Stagger::Rows ? flooredRemainder(p.y(), 2 * height) / height : 0;
    const int lateY =
        rule.stagger == ArtRule::Stagger::Columns ? flooredRemainder(p.x(), 2 * width) / width : 0;
    return (p.x() + lateX) % width == 0 && (p.y() + lateY) % height == 0 &&
           hashOf(cell + m_origin, m_seed, form.rule, 0) < rule.chance * 0x1p32;
}

const RuleResult *LayerRules::resultAt(const Form &form, Point cell) const {
    const List<RuleResult> &results = m_rules[form.rule].results;
    if (results.size() < 2)
        return results.begin();
    auto rest = std::int64_t(
        std::uint64_t(hashOf(cell + m_origin, m_seed, form.rule, 1)) * std::uint64_t(form.totalWeight) >> 32);
    return std::find_if(results.begin(), results.end() - 1,
                        [&](const RuleResult &result) { return (rest -= result.weight) < 0; });
}

template <typename Take>
void LayerRules::forEachMatch(const TileGrid &layout, const ArtCells *cells, const Rect &area,
                              Take take) const {
    if (m_forms.empty() || area.isEmpty())
        return;
    const Rect window = area.adjusted(-m_reach, -m_reach, m_reach, m_reach);
    const Rect inner =
        m_hasEdgeRules ? layout.rect().adjusted(m_reach, m_reach, -m_reach, -m_reach) : layout.rect();
    const std::vector<Tile> tiles = tilesAround(layout, window);
    const auto width = size_t(area.width());
    std::vector<Tile> origins(width);
    // For one row, word by word, so that each pass is a plain loop over its cells.
    std::vector<Word> matches(m_words * width);
    for (int y = area.top(); y <= area.bottom(); ++y) {
        if (cells)
            cells->origins.read({area.left(), y, area.width(), 1}, origins.data(), 0);
        if (std::ranges::count(origins, Tile(CellOrigin::Derived)) == 0)
            continue;
        std::ranges::fill(matches, ~Word(0));
        for (size_t offset = 0; offset < m_offsets.size(); ++offset) {
            const Point first = Point(area.left(), y) + m_offsets[offset] - window.topLeft();
            const Tile *row = &tiles[size_t(first.y()) * size_t(window.width()) + size_t(first.x())];
            for (size_t word = 0; word < m_words; ++word) {
                const Word *table = &m_tables[offset * m_kinds * m_words + word];
                Word *out = &matches[word * width];
                for (size_t x = 0; x < width; ++x)
                    out[x] &= table[row[x] * m_words];
            }
        }
        for (size_t x = 0; x < width; ++x) {
            const Point cell(area.left() + int(x), y);
            bool goesOn = origins[x] == Tile(CellOrigin::Derived);
            if (!inner.contains(cell)) {
                for (auto form = m_forms.begin(); goesOn && form != m_forms.end(); ++form)
                    goesOn = !matchesAtEdge(*form, layout, cell) || take(cell, *form);
                continue;
            }
            for (size_t word = 0; goesOn && word < m_words; ++word)
                for (Word bits = matches[word * width + x]; goesOn && bits; bits &= bits - 1)
                    goesOn = take(cell, m_forms[word * 64 + size_t(std::countr_zero(bits))]);
        }
    }
}

void LayerRules::settleProps(std::vector<DrawnTile> &tiles) const {
    auto kept = tiles.begin();
    for (const DrawnTile &tile : tiles) {
        if (tile.rule >= 0 && m_rules[tile.rule].isProp)
            while (kept != tiles.begin() && kept[-1].cell == tile.cell)
                --kept;
        *kept++ = tile;
    }
    tiles.erase(kept, tiles.end());
}

std::vector<DrawnTile> LayerRules::draw(const TileGrid &layout, const ArtCells &cells,
                                        const Rect &area) const {
    const auto isFree = [&](Point p) {
        return layout.contains(p) && cells.originAt(p) == CellOrigin::Derived;
    };
    const auto isBelow = [](const DrawnTile &a, const DrawnTile &b) {
        return a.cell == b.cell ? a.rule > b.rule : isEarlier(a.cell, b.cell);
    };
    // Tiles on their rule's own cell come in order. The few others are sorted and merged in.
    std::vector<DrawnTile> tiles, others;
    tiles.reserve(size_t(area.width()) * size_t(area.height()));
    const Rect sources = area.adjusted(-m_spread, -m_spread, m_spread, m_spread) & layout.rect();
    forEachMatch(layout, &cells, sources, [&](Point cell, const Form &form) {
        if (!isTried(form, cell))
            return true;
        const ArtRule &rule = m_rules[form.rule];
        const RuleResult *result = resultAt(form, cell);
        if (!result)
            return !rule.stops;
        const auto placeOf = [&](const RulePiece &piece) {
            return cell + mirroredOffset(piece.at, form.isMirroredX, form.isMirroredY);
        };
        if (rule.isProp && !std::ranges::all_of(result->pieces, isFree, placeOf))
            return true;
        for (const RulePiece &piece : result->pieces) {
            ArtTile tile = form.isMirroredX ? piece.tile.flipped(ArtTile::Horizontal) : piece.tile;
            tile = form.isMirroredY ? tile.flipped(ArtTile::Vertical) : tile;
            const DrawnTile drawn{placeOf(piece), tile, form.rule,
                                  mirroredOffset(rule.shift, form.isMirroredX, form.isMirroredY)};
            if (!area.contains(drawn.cell))
                continue;
            if (drawn.cell == cell) {
                tiles.push_back(drawn);
                for (auto last = tiles.end() - 1; last != tiles.begin() && isBelow(*last, last[-1]); --last)
                    std::iter_swap(last, last - 1);
            } else if (isFree(drawn.cell)) {
                others.push_back(drawn);
            }
        }
        return !rule.stops;
    });
    const auto mergeOthers = [&] {
        const auto middle = tiles.insert(tiles.end(), others.begin(), others.end());
        std::inplace_merge(tiles.begin(), middle, tiles.end(), isBelow);
        others.clear();
    };
    std::ranges::stable_sort(others, isBelow);
    mergeOthers();
    if (std::ranges::any_of(m_rules, &ArtRule::isProp))
        settleProps(tiles);

    bool hasStored = false;
    cells.origins.forEachChunkUnlike(Tile(CellOrigin::Derived), area,
                                     [&](int, int, const Rect &) { hasStored = true; });
    const std::vector<ArtTile> stored = hasStored ? cells.read(area) : std::vector<ArtTile>();
    for (int index = 0; index < std::ssize(stored); ++index)
        if (!stored[index].isEmpty())
            others.push_back(
                {area.topLeft() + Point(index % area.width(), index / area.width()), stored[index]});
    mergeOthers();
    return tiles;
}

std::vector<Point> LayerRules::faults(const TileGrid &layout, const ArtCells &cells, const Rect &area) const {
    std::vector<Point> found;
    if (std::ranges::none_of(m_rules, &ArtRule::isFault))
        return found;
    forEachMatch(layout, &cells, area, [&](Point cell, const Form &form) {
        const ArtRule &rule = m_rules[form.rule];
        if (rule.isFault)
            found.push_back(cell);
        return !rule.isFault && !(rule.stops && form.isSure);
    });
    return found;
}

std::vector<std::uint32_t> LayerRules::shapes(const TileGrid &layout, const Rect &area) const {
    std::vector<std::uint32_t> shapes(size_t(area.width()) * size_t(area.height()));
    forEachMatch(layout, nullptr, area, [&](Point cell, const Form &form) {
        const ArtRule &rule = m_rules[form.rule];
        if (!form.isSure)
            return true;
        const Point at = cell - area.topLeft();
        std::uint32_t &shape = shapes[size_t(at.y()) * size_t(area.width()) + size_t(at.x())];
        if (!rule.results.isEmpty())
            for (const RulePiece &piece :
                 std::ranges::max_element(rule.results, {}, &RuleResult::weight)->pieces)
                shape = shape * 31 + piece.tile.bits() + (std::uint32_t(form.isMirroredX) << 27) +
                        (std::uint32_t(form.isMirroredY) << 26);
        return !rule.stops;
    });
    return shapes;
}

void forEachArtBand(const Rect &area, const std::function<void(const Rect &)> &visit) {
    const int rows = std::clamp((1 << 17) / std::max(area.width(), 1), 8, Chunk::side);
    for (int top = area.top(); top <= area.bottom(); top += rows)
        visit(Rect(area.left(), top, area.width(), rows) & area);
}

} // namespace warren
