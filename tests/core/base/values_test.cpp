// The level library's own value types, beside the toolkit's that they stand for.
#include "base/dictionary.h"
#include "support/test.h"

#include <QRandomGenerator>

using namespace warren;
using namespace warren::test;

class ValuesTest : public QObject {
    Q_OBJECT

private slots:
    void anEditOfAListNeverReachesItsCopies() {
        QRandomGenerator random(1);
        std::vector<std::pair<List<int>, std::vector<int>>> lists(4);
        for (int round = 0; round < 20'000; ++round) {
            auto &[list, plain] = lists[random.bounded(4)];
            const auto &[other, otherPlain] = lists[random.bounded(4)];
            const int number = random.bounded(10), index = random.bounded(int(plain.size()) + 1);
            const auto isSmall = [number](int item) { return item < number; };
            switch (random.bounded(plain.size() > 50 ? 2 : 7)) {
            case 0:
                QCOMPARE(list.removeIf(isSmall), std::ptrdiff_t(std::erase_if(plain, isSmall)));
                break;
            case 1:
                list = other;
                plain = otherPlain;
                break;
            case 2:
                list += other;
                std::ranges::copy(std::vector(otherPlain), std::back_inserter(plain));
                break;
            case 3:
                list.insert(index, number);
                plain.insert(plain.begin() + index, number);
                break;
            case 4:
                std::ranges::sort(list);
                std::ranges::sort(plain);
                break;
            default:
                list << number;
                plain.push_back(number);
                list[index] = plain[index] = number + 1;
            }
            for (const auto &[each, expected] : std::as_const(lists))
                QVERIFY(std::ranges::equal(each, expected));
        }
    }

    void aCopySharesUntilItChanges() {
        const List<int> list{1, 2, 3};
        List<int> copy = list;
        copy.removeIf([](int item) { return item > 3; });
        QVERIFY(copy.isSharedWith(list));
        copy.last() = 4;
        QVERIFY(!copy.isSharedWith(list) && list.last() == 3);

        const Values values{{"a", "1"}};
        Values changed = values;
        QCOMPARE(changed.find("a"), values.find("a"));
        changed["a"] = "2";
        QCOMPARE(values.value("a"), "1");
    }

    void rectanglesAgreeWithQts() {
        QRandomGenerator random(2);
        const auto any = [&] {
            return Rect{random.bounded(-5, 5), random.bounded(-5, 5), random.bounded(1, 8),
                        random.bounded(1, 8)};
        };
        for (int round = 0; round < 5000; ++round) {
            const Rect a = any(), b = any();
            QCOMPARE(a & b, Rect(QRect(a).intersected(b)));
            QCOMPARE(a | b, Rect(QRect(a).united(b)));
            QCOMPARE(a.contains(b), QRect(a).contains(QRect(b)));
            QCOMPARE(a.center(), Point(QRect(a).center()));
            QCOMPARE(Rect::spanning(a.topLeft(), b.topLeft()), Rect(QRect::span(a.topLeft(), b.topLeft())));
        }
    }

    void aMessageIsTranslatedWhenItIsShownAndItsArgumentsStayText() {
        const Message message = phrase("%1 has %2 keys for %3.", Text("100%2"), 3, phrase("the door"));
        QCOMPARE(message.text(), "100%2 has 3 keys for the door.");
        const Values german{{"%1 has %2 keys for %3.", "Für %3 hat %1 %2 Schlüssel."},
                            {"the door", "die Tür"},
                            {"100%2", "wrong"}};
        QCOMPARE(message.text([&](const char *, const Text &source) { return german.value(source); }),
                 "Für die Tür hat 100%2 3 Schlüssel.");
        QCOMPARE(joinedMessages(List<Message>(12, "a"), ", ").text(), joined(List<Text>(12, "a"), ", "));
    }

    void textIsTakenCharacterByCharacter() {
        QCOMPARE(checkedText("迷\xff宫", 2), "迷\ufffd");
        QCOMPARE(trimmed("\u00a0 a b\u3000\n"), "a b");
        QCOMPARE(realText(1e-7), "0.0000001");
        QVERIFY(!realNumber("1,5") && !wholeNumber("1.0") && !wholeNumber(""));
    }
};

WARREN_TEST(ValuesTest)
#include "values_test.moc"
