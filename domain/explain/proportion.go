package explain

import (
	"cmp"
	"math/big"
	"slices"
)

// Share is n x part / whole, rounded to nearest.
func Share(n, part, whole int) int {
	if whole == 0 {
		return 0
	}
	quotient, remainder := mulDiv(n, part, whole)
	return quotient + DivRound(remainder, whole)
}

// mulDiv divides a x b by c. The product of men and AP can overflow an int.
func mulDiv(a, b, c int) (quotient, remainder int) {
	q := new(big.Int).Mul(big.NewInt(int64(a)), big.NewInt(int64(b)))
	q, r := q.QuoRem(q, big.NewInt(int64(c)), new(big.Int))
	return int(q.Int64()), int(r.Int64())
}

// Total adds some figures up.
func Total(figures []int) int {
	sum := 0
	for _, n := range figures {
		sum += n
	}
	return sum
}

// Apportion divides n in proportion to weights by largest remainder; of equal
// remainders the earlier wins. If n is within the weights' total, no part exceeds its weight.
func Apportion(n int, weights []int) []int {
	parts := make([]int, len(weights))
	whole := Total(weights)
	if whole == 0 {
		return parts
	}
	remainders := make([]int, len(weights))
	order := make([]int, len(weights))
	for i, w := range weights {
		parts[i], remainders[i] = mulDiv(n, w, whole)
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(remainders[j], remainders[i]) })
	for _, i := range order[:n-Total(parts)] {
		parts[i]++
	}
	return parts
}
