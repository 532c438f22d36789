package main

// upkeepCommands look after the campaign's file.
type upkeepCommands struct{}
