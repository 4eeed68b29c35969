#include "model/suite/statistics.h"

#include <algorithm>

#include "model/value/cell_format.h"

namespace rowgate {

NumberText formatStatistic(const Decimal& value, Type type) {
    if (!isNumber(type)) return NumberText(formatIso(value, type));
    std::string text = value.toString();
    const std::size_t sign = value.isNegative() ? 1 : 0;
    for (std::size_t offset = std::min(text.find('.'), text.size()); offset > sign + 3; offset -= 3)
        text.insert(offset - 3, 1, ',');
    return NumberText(text);
}

NumberText formatDifference(const Decimal& value, const Decimal& target) {
    const std::optional<Decimal> difference = add(value, -target);
    return NumberText(difference ? (difference->isNegative() ? "" : "+") + formatStatistic(*difference) : "∞");
}

std::optional<Decimal> computeMedian(std::vector<Decimal> values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    if (values.size() % 2 == 1) return middle->normalize();
    const std::optional<Decimal> sum = add(*middle, *std::max_element(values.begin(), middle));
    const std::optional<Decimal> half = sum ? multiply(*sum, Decimal(5, 1)) : sum;
    return half ? half->normalize() : half;
}

}  // namespace rowgate
