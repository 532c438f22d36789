package figure

import "regexp"

var (
	countOfAttacks = regexp.MustCompile(`^(\d+)(?:[.,]0+)?(?:$|\*| ?[(x+]| \pL)`)
	attackRate     = regexp.MustCompile(`^\d+ ?/ ?[12]\b`)
)

// AttackCounts reads how many attacks there are of each kind: "3", or "2 claws/1 bite". A rate or a range gives none.
func AttackCounts(text string) (counts []int) {
	bare := plainRoutine(text)
	if attackRate.MatchString(bare) {
		return nil
	}
	for _, part := range splitOutside(splitOutside(bare, alternatives)[0], nextBlow) {
		if m := countOfAttacks.FindStringSubmatch(part); m != nil {
			counts = append(counts, valueOf(m[1]))
		} else if startsWithLimb.MatchString(part) {
			counts = append(counts, 1)
		}
	}
	return counts
}

var varyingCount = regexp.MustCompile(`^\d*[d-]\d+(?:$| or | \()`)

// AttacksVary reports whether the number of attacks is rolled, as "1-4" is.
func AttacksVary(text string) bool { return varyingCount.MatchString(plainRoutine(text)) }
