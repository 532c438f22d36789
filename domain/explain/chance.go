package explain

import "fmt"

// Percent writes a chance from 0 to 1 in whole per cent. Only what is
// impossible reads 0%, and only what is certain 100%.
func Percent(chance float64) string {
	// Sums of exact chances are off by about this much.
	const rounding = 1e-12
	switch {
	case chance < rounding:
		return "0%"
	case chance > 1-rounding:
		return "100%"
	case chance < 0.01:
		return "<1%"
	case chance > 0.99:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*chance)
}
