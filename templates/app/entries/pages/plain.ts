// A page that has no script of its own.
import "../site";
