package explain

// Up divides a figure that is not negative, rounding up.
func Up(n, by int) int { return (n + by - 1) / by }

// Nearest divides, rounding to the nearest whole number and halves away from zero.
func Nearest(n, by int) int {
	if n < 0 {
		return -Nearest(-n, by)
	}
	return (2*n + by) / (2 * by)
}
