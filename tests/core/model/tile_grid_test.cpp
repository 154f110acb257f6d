#include "model/mask.h"
#include "support/test.h"

#include <QRandomGenerator>

using namespace warren;

class TileGridTest : public QObject {
    Q_OBJECT

    static Rect randomRect(QRandomGenerator &random, Size size) {
        return {random.bounded(-20, size.width()), random.bounded(-20, size.height()), random.bounded(1, 300),
                random.bounded(1, 300)};
    }

    static std::vector<Tile> flat(const TileGrid &grid) {
        std::vector<Tile> tiles(size_t(grid.width()) * grid.height());
        grid.read(grid.rect(), tiles.data(), grid.width());
        return tiles;
    }

private slots:
    void behavesLikeAPlainArrayAndLeavesCopiesAlone() {
        QRandomGenerator random(1);
        for (const Size size : {Size(1, 1), Size(128, 128), Size(129, 5), Size(300, 257)}) {
            TileGrid grid(size, 7);
            std::vector<Tile> plain = flat(grid);
            for (int edit = 0; edit < 60; ++edit) {
                const TileGrid before = grid;
                const std::vector<Tile> plainBefore = plain;
                const Rect area = randomRect(random, size);
                const int way = random.bounded(3);
                std::vector<Tile> tiles(size_t(area.width()) * area.height(), Tile(edit));
                std::vector<Tile> mask(tiles.size(), 1);
                for (size_t i = 0; way > 0 && i < tiles.size(); ++i) {
                    tiles[i] = Tile(random.bounded(256));
                    mask[i] = way == 1 || random.bounded(2);
                }
                if (way == 0)
                    grid.fill(area, Tile(edit));
                else
                    grid.write(area, tiles.data(), area.width(), way == 2 ? mask.data() : nullptr);
                for (int i = 0; i < int(tiles.size()); ++i)
                    if (const Point p = area.topLeft() + Point(i % area.width(), i / area.width());
                        mask[i] && grid.contains(p))
                        plain[p.y() * size.width() + p.x()] = tiles[i];
                QVERIFY(flat(grid) == plain);
                QVERIFY(flat(before) == plainBefore);
                QCOMPARE(grid == before, plain == plainBefore);

                const TileGrid part = grid.copied(area, 9);
                const Point probe(random.bounded(area.width()), random.bounded(area.height()));
                const Point source = probe + area.topLeft();
                QCOMPARE(part.at(probe), grid.contains(source) ? grid.at(source) : 9);
            }
        }
    }

    void anEditOfTheLargestMapCopiesOneChunk() {
        const TileGrid original(Size(16385, 16385), 1);
        TileGrid edited = original;
        edited.set({16384, 16384}, 2);
        const auto identity = edited.chunk(128, 128).identity();
        QVERIFY(edited.bytesBeyond(original) < 200'000);
        QCOMPARE(edited.chunk(0, 0).identity(), original.chunk(0, 0).identity());
        edited.set({16384, 16384}, 3);
        QVERIFY(edited.chunk(128, 128).identity() != identity);
        QCOMPARE(original.at({16384, 16384}), 1);
    }

    void masksFollowTheAlgebraOfSets() {
        QRandomGenerator random(2);
        const Size size(290, 270);
        for (int round = 0; round < 20; ++round) {
            const Rect first = randomRect(random, size), second = randomRect(random, size);
            const Rect whole(Point(), size), both = first & second & whole;
            const Mask a(size, first), b(size, second);
            QCOMPARE(a.bounds(), first & whole);
            QVERIFY((a & b) == Mask(size, both));
            QCOMPARE((a & b).count(), both.width() * both.height());
            QCOMPARE((a | b).count(), a.count() + b.count() - (a & b).count());
            QVERIFY(a - b == (a & ~b));
            QVERIFY((a | ~a).isFull() && (a - a).isEmpty());
            QCOMPARE(a.covers(second), (second & whole) == both);
        }
    }
};

WARREN_TEST(TileGridTest)
#include "tile_grid_test.moc"
