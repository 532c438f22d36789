package explain

// DivUp divides a figure that is not negative, rounding up.
func DivUp(n, by int) int { return (n + by - 1) / by }

// DivRound divides, rounding to the nearest whole number and halves away from zero.
func DivRound(n, by int) int {
	if n < 0 {
		return -DivRound(-n, by)
	}
	return (2*n + by) / (2 * by)
}
