//! A generator in Rust, with no crates: a hall with pillars. Build it with
//!
//!     rustc --edition 2021 --crate-type cdylib -O -C panic=abort pillars.rs -o pillars.so
//!
//! The structs are those of warren_plugin.h. Since each carries its size, they may end after the last field used.

use std::ffi::c_void;
use std::mem::size_of;
use std::ptr::null;

const OK: i32 = 0;
const CANCELLED: i32 = 2;
const GENERATOR: u32 = 1;
const PARAM_INTEGER: u32 = 1;
const TILE_FLOOR: u8 = 2;

#[repr(C)]
struct Value {
    integer: i64,
    real: f64,
    text: *const u8,
}

#[repr(C)]
struct Job {
    struct_size: u32,
    flags: u32,
    seed: u64,
    params: *const Value,
    tiles: *mut u8,
    mask: *const u8,
    traits: *const c_void,
    width: i32,
    height: i32,
    stride: i32,
    margin: i32,
    origin_x: i32,
    origin_y: i32,
    map_width: i32,
    map_height: i32,
    markers: *const c_void,
    marker_count: u32,
    moves: u32,
    queries: *const c_void,
    query_count: u32,
    reserved: u32,
    trace: *mut c_void,
    progress: unsafe extern "C" fn(*const Job, f64) -> i32,
}

#[repr(C)]
struct Param {
    struct_size: u32,
    kind: u32,
    key: *const u8,
    label: *const u8,
    help: *const u8,
    default_value: *const u8,
    minimum: f64,
    maximum: f64,
}

#[repr(C)]
struct Algorithm {
    struct_size: u32,
    kind: u32,
    id: *const u8,
    label: *const u8,
    help: *const u8,
    params: *const *const Param,
    run: unsafe extern "C" fn(*const Job) -> i32,
    revision: u32,
    flags: u32,
}

#[repr(C)]
pub struct Plugin {
    struct_size: u32,
    abi_major: u16,
    abi_minor: u16,
    id: *const u8,
    version: *const u8,
    algorithms: *const *const Algorithm,
}

unsafe extern "C" fn run(raw: *const Job) -> i32 {
    let job: &Job = &*raw;
    let spacing: i32 = (*job.params).integer as i32;
    for y in 0..job.height {
        if (job.progress)(raw, f64::from(y) / f64::from(job.height)) != 0 {
            return CANCELLED;
        }
        for x in 0..job.width {
            // In map coordinates, so that neighbouring regions line up. The area begins as wall.
            let (column, row): (i32, i32) = (job.origin_x + x, job.origin_y + y);
            let border: bool = column == 0 || row == 0 || column == job.map_width - 1 || row == job.map_height - 1;
            let pillar: bool = column % spacing == 0 && row % spacing == 0;
            let index: usize = (y * job.stride + x) as usize;
            if !border && !pillar && (job.mask.is_null() || *job.mask.add(index) != 0) {
                *job.tiles.add(index) = TILE_FLOOR;
            }
        }
    }
    OK
}

const SPACING: &Param = &Param {
    struct_size: size_of::<Param>() as u32,
    kind: PARAM_INTEGER,
    key: b"spacing\0".as_ptr(),
    label: b"Spacing\0".as_ptr(),
    help: b"The distance between pillars, in tiles.\0".as_ptr(),
    default_value: b"4\0".as_ptr(),
    minimum: 2.0,
    maximum: 64.0,
};
const PARAMS: &[*const Param] = &[SPACING, null()];

const PILLARS: &Algorithm = &Algorithm {
    struct_size: size_of::<Algorithm>() as u32,
    kind: GENERATOR,
    id: b"pillars\0".as_ptr(),
    label: b"Pillars\0".as_ptr(),
    help: b"Lays out a hall with rows of pillars.\0".as_ptr(),
    params: PARAMS.as_ptr(),
    run,
    revision: 1,
    flags: 0,
};
const ALGORITHMS: &[*const Algorithm] = &[PILLARS, null()];

const PLUGIN: &Plugin = &Plugin {
    struct_size: size_of::<Plugin>() as u32,
    abi_major: 1,
    abi_minor: 0,
    id: b"pillars\0".as_ptr(),
    version: b"1.0\0".as_ptr(),
    algorithms: ALGORITHMS.as_ptr(),
};

#[no_mangle]
pub extern "C" fn warren_plugin_entry() -> *const Plugin {
    PLUGIN
}
