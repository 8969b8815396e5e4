// Package live keeps open pages up to date with their channels' tables. It knows no game, and nothing of HTTP.
package live
