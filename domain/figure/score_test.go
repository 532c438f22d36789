package figure

import (
	"fmt"
	"strconv"
	"testing"
)

func TestStrengthMayBeExceptional(t *testing.T) {
	spellings(t, Strength, func(m StrengthScore) string { return fmt.Sprintf("%d/%d", m.Score, m.Percent) }, map[string]string{
		"16": "16/0", "16 (+2)": "16/0", "18.00": "18/0", "18/76": "18/76", "18/00": "18/100", "18 (51%)": "18/51", "18:03": "18/3",
		"18-Mar": "18/3 ?", "+2": "!", "17/50": "!", "18/0": "!",
	})
}

func TestIntelligenceMayBeAGrade(t *testing.T) {
	spellings(t, Intelligence, strconv.Itoa, map[string]string{
		"12": "12", "Low (5-7)": "6", "Non- (0)": "1", "Semi-": "3", "Average to High (8–14)": "11", "Supra-genius": "19", "0": "1",
		"8-10": "9", "11-12 (very)": "11", "Godlike (21+)": "21", "Special": "0", "-1": "!",
	})
}
