#pragma once

#include "analysis/bit_grid.h"
#include "formats/text/symbol_grid.h"
#include "platform/qt.h"

namespace warren {

/// What the places of its symbols tell of a map: which form the border, and which are connected.
/// It sees the grid without its margins.
class GridEvidence {
public:
    GridEvidence(const SymbolGrid &grid, Progress progress);

    /// The part of the border that a symbol takes, from 0 to 1.
    double borderShare(const QString &symbol) const;
    /// The symbol that forms nearly all of the border around other symbols; empty if none does.
    QString rim() const;

    /// Whether the symbol fills the inside as a room's floor does, or lies as a maze's corridors do: in one
    /// large piece, which is no ring around the rest.
    bool liesLikeFloor(const QString &symbol) const;
    /// Whether most of its cells have no neighbour of their own kind.
    bool isScattered(const QString &symbol) const;
    /// Whether blanks that do not reach the border lie beside one of these symbols.
    bool enclosesBlanksBeside(const QStringList &symbols) const;
    /// Whether any blank between other symbols of its row lies beside this one.
    bool hasBlanksBeside(const QString &symbol) const;

private:
    BitGrid cellsOf(const QStringList &symbols) const;
    /// Those that cannot be reached from the border over their own kind.
    BitGrid enclosedCellsOf(const QStringList &symbols) const;

    const SymbolGrid &m_grid;
    Progress m_progress;
    TileTable<qint64> m_border;
    qint64 m_borderLength;
};

} // namespace warren
