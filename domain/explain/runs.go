package explain

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Runs lists numbers in order, with three or more in a row as a range: "1–4, 6, 7".
func Runs(numbers []int) string {
	numbers = slices.Sorted(slices.Values(numbers))
	var runs []string
	for len(numbers) > 0 {
		length := 1
		for length < len(numbers) && numbers[length] == numbers[0]+length {
			length++
		}
		if length > 2 {
			runs = append(runs, fmt.Sprintf("%d–%d", numbers[0], numbers[length-1]))
		} else {
			length = 1
			runs = append(runs, strconv.Itoa(numbers[0]))
		}
		numbers = numbers[length:]
	}
	return strings.Join(runs, ", ")
}
